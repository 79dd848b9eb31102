import { useState } from 'react'

/** What screens keep for when the user comes back to them. It is emptied when the corpus changes. */
export const kept = new Map<string, unknown>()

/** Like `useState`, for a search or a sort that should still be there after a look at another screen. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useState(0)
  const set = (value: T): void => {
    kept.set(key, value)
    redraw((count) => count + 1)
  }
  return [kept.has(key) ? (kept.get(key) as T) : initial, set]
}
