/** Tells which entries of a list or a map stay, go or arrive, so that each comment remains beside what it was written for. */
import { childOf, mapOf, sameRaw, type Raw, type RawMap } from '../../model/corpus/raw.ts'
import { orderedKeys } from './print.ts'

/** `from` is the entry's rank in the file, or null for a new one. Without a `value`, it is removed. `key` is null in a list. */
export interface Step {
  from: number | null
  key: string | null
  value?: Raw
}

function likeness(a: Raw, b: Raw): number {
  return sameRaw(a, b) ? Infinity : Object.entries(mapOf(a)).filter(([key, item]) => sameRaw(item, childOf(b, key))).length
}

/** Whether one of the `spare` items after `start` is more like `sought` than the item at `start` is. */
function betterAhead(items: Raw[], start: number, spare: number, sought: Raw): boolean {
  const here = likeness(items[start], sought)
  for (let ahead = 1; ahead <= spare && here < Infinity; ahead++) if (likeness(items[start + ahead], sought) > here) return true
  return false
}

export function alignItems(before: Raw[], after: Raw[]): Step[] {
  const steps: Step[] = []
  for (let from = 0, to = 0; from < before.length || to < after.length;) {
    const spare = before.length - from - (after.length - to)
    if (to === after.length || (spare > 0 && betterAhead(before, from, spare, after[to]))) steps.push({ from: from++, key: null })
    else if (from === before.length || (spare < 0 && betterAhead(after, to, -spare, before[from]))) {
      steps.push({ from: null, key: null, value: after[to++] })
    } else steps.push({ from: from++, key: null, value: after[to++] })
  }
  return steps
}

/** A new key goes after the one that usually comes before it. */
export function alignKeys(keys: string[], after: RawMap): Step[] {
  const steps: Step[] = keys.map((key, from) => ({ from, key, value: childOf(after, key) }))
  const present = new Set(keys)
  orderedKeys(after).forEach((key, rank, ordered) => {
    if (present.has(key)) return
    steps.splice(steps.findIndex((step) => step.key === ordered[rank - 1]) + 1, 0, { from: null, key, value: after[key] })
  })
  return steps
}
