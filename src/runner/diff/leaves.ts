export type Leaf = string | number | boolean | null

export interface LeafChange {
  path: string[]
  before: Leaf
  after: Leaf
}

function leavesOf(value: unknown, path: string[], found = new Map<string, Leaf>()): Map<string, Leaf> {
  if (typeof value === 'object' && value !== null && Object.keys(value).length > 0) {
    for (const [key, item] of Object.entries(value)) leavesOf(item, [...path, key], found)
  } else if (typeof value !== 'object' && value !== undefined) found.set(JSON.stringify(path), value as Leaf)
  return found
}

/** The values that differ between two JSON trees, in the order of the second. One on a single side has null on the other. */
export function changedLeaves(
  before: unknown,
  after: unknown,
  same: (before: Leaf, after: Leaf, path: string[]) => boolean,
): LeafChange[] {
  const [old, current] = [leavesOf(before, []), leavesOf(after, [])]
  return [...new Set([...current.keys(), ...old.keys()])]
    .map((key) => ({ path: JSON.parse(key) as string[], before: old.get(key) ?? null, after: current.get(key) ?? null }))
    .filter((change) => !same(change.before, change.after, change.path))
}
