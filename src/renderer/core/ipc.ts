/** The only module that touches the bridge. */
import { failuresOf } from '../../messages/failures.ts'
import { unwrap, type Failure } from '../../model/failure.ts'
import type { AppEvent, Bridge, Progress } from '../../model/ipc/bridge.ts'
import type { PickedFile } from '../../model/ipc/call.ts'
import type { Input, Method, Output } from '../../model/ipc/contract.ts'

const bridge = (window as unknown as { etalon: Bridge }).etalon
const listeners = new Set<(event: AppEvent) => void>()
bridge.listen((event) => listeners.forEach((listener) => listener(event)))

/** Returns the function that stops listening. */
export function onEvent<Kind extends AppEvent['kind']>(
  kind: Kind,
  listener: (event: Extract<AppEvent, { kind: Kind }>) => void,
): () => void {
  const filtered = (event: AppEvent): void => {
    if (event.kind === kind) listener(event as Extract<AppEvent, { kind: Kind }>)
  }
  listeners.add(filtered)
  return () => listeners.delete(filtered)
}

export interface CallOptions {
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

/** A call that takes nothing may leave its input out. */
export type Arguments<M extends Method, Options> =
  undefined extends Input<M> ? [input?: Input<M>, options?: Options] : [input: Input<M>, options?: Options]

let calls = 0

/** Throws a `Problem` where the call fails. */
export async function call<M extends Method>(method: M, ...[input, options]: Arguments<M, CallOptions>): Promise<Output<M>> {
  const id = ++calls
  options?.signal?.throwIfAborted()
  const cancel = (): void => bridge.cancel(id)
  options?.signal?.addEventListener('abort', cancel)
  const stop = onEvent('progress', (event) => event.call === id && options?.onProgress?.(event.progress))
  try {
    return unwrap(await bridge.call(id, method, input)) as Output<M>
  } finally {
    stop()
    options?.signal?.removeEventListener('abort', cancel)
  }
}

export const grantDropped = (file: File): Promise<PickedFile | null> => bridge.drop(file)

export const failuresIn = (error: unknown): Failure[] => (error ? failuresOf(error) : [])
