import { useRef, useState } from 'react'
import type { Failure } from '../../model/failure.ts'
import type { Progress } from '../../model/ipc/bridge.ts'
import { dismissFailures, toastFailures } from '../kit/Toasts.tsx'
import { failuresIn, type CallOptions } from './ipc.ts'

export interface Action<Values extends unknown[]> {
  /** Resolves to whether it succeeded, and never throws. */
  run(...values: Values): Promise<boolean>
  cancel(): void
  isPending: boolean
  progress: Progress | null
  failures: Failure[]
}

/**
 * Something that the user sets off. `work` hands `options` on to `call`, for progress and cancellation.
 * Failures appear as a toast, unless `inline` says that the screen shows them itself.
 */
export function useAction<Values extends unknown[] = []>(
  work: (options: CallOptions, ...values: Values) => Promise<unknown>,
  { inline = false } = {},
): Action<Values> {
  const [isPending, setPending] = useState(false)
  const [progress, setProgress] = useState<Progress | null>(null)
  const [failures, setFailures] = useState<Failure[]>([])
  const running = useRef<AbortController | null>(null)

  async function run(...values: Values): Promise<boolean> {
    if (running.current) return false
    const { signal } = (running.current = new AbortController())
    setPending(true)
    dismissFailures(failures)
    setFailures([])
    const found = await work({ signal, onProgress: setProgress }, ...values).then(() => [], failuresIn)
    running.current = null
    setPending(false)
    setProgress(null)
    if (signal.aborted) return false
    setFailures(found)
    if (!inline) toastFailures(found)
    return found.length === 0
  }

  return { run, cancel: () => running.current?.abort(), isPending, progress, failures }
}
