import { mayLeave } from '../core/guard.ts'
import { call, failuresIn, type Arguments, type CallOptions } from '../core/ipc.ts'
import { toastFailures } from '../kit/Toasts.tsx'

type Switch = 'corpus.pick' | 'corpus.create' | 'corpus.examples' | 'corpus.reopen' | 'corpus.close'

/** Leaves the open corpus, having asked first where edits would be lost. */
export async function switchCorpus<M extends Switch>(method: M, ...input: Arguments<M, CallOptions>): Promise<void> {
  if (await mayLeave()) await call(method, ...input).catch((error) => toastFailures(failuresIn(error)))
}
