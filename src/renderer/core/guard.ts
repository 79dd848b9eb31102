import { useLayoutEffect } from 'react'
import { unsavedWords } from '../../messages/app/shell.ts'
import { call } from './ipc.ts'
import { confirm } from './question.ts'

let unsaved = 0

function count(change: number): void {
  unsaved += change
  void call('session.unsaved', unsaved > 0)
}

/** While `isUnsaved`, the user is asked before the screen, the corpus or the window is left. */
export function useUnsavedGuard(isUnsaved: boolean): void {
  useLayoutEffect(() => {
    if (!isUnsaved) return
    count(1)
    return () => count(-1)
  }, [isUnsaved])
}

export async function mayLeave(): Promise<boolean> {
  const { title, detail, keep, discard } = unsavedWords
  return unsaved === 0 || confirm({ title, detail, accept: discard, refuse: keep, isDestructive: true })
}
