import type { Progress } from '../model/ipc/bridge.ts'
import type { Input, Output, ServiceMethod } from '../model/ipc/contract.ts'
import type { Language } from '../model/text.ts'
import type { Grants } from '../service/grants.ts'
import type { AppWindow } from './window.ts'

/** What a handler in the main process is given. Long work belongs in the utility process. */
export interface MainContext {
  window: AppWindow
  language: Language
  /** Aborted when the window cancels the call. */
  signal: AbortSignal
  progress(progress: Progress): void
  /** The path behind a token, if the user picked it for that use. */
  pathOf: Grants['pathOf']
  /** Calls the window's utility process, passing on progress and cancellation. */
  service<M extends ServiceMethod>(method: M, input: Input<M>): Promise<Output<M>>
}
