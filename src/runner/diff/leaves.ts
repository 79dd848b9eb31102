export type Leaf = string | number | boolean | null

export interface LeafChange {
  path: string[]
  before: Leaf
  after: Leaf
}

const leafOf = (value: unknown): Leaf => (typeof value === 'object' || value === undefined ? null : (value as Leaf))
const branchesOf = (value: unknown): Map<string, unknown> => new Map(typeof value === 'object' ? Object.entries(value ?? {}) : [])

function pairedLeaves(before: unknown, after: unknown, path: string[]): LeafChange[] {
  const own = { path, before: leafOf(before), after: leafOf(after) }
  const [old, current] = [branchesOf(before), branchesOf(after)]
  // An object lists its whole numbers in order, so the rows of a table come by age or year, whichever side has them.
  const keys = Object.keys(Object.fromEntries([...current, ...old]))
  const within = keys.flatMap((key) => pairedLeaves(old.get(key), current.get(key), [...path, key]))
  return own.before === null && own.after === null ? within : [own, ...within]
}

/**
 * The values that differ between two JSON trees, in the order of the second. One on a single side has null on the other, and one
 * that is gone stands beside what took its place.
 */
export function changedLeaves(
  before: unknown,
  after: unknown,
  same: (before: Leaf, after: Leaf, path: string[]) => boolean,
): LeafChange[] {
  return pairedLeaves(before, after, []).filter((change) => !same(change.before, change.after, change.path))
}
