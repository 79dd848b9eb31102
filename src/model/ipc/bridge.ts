import type { Attempt } from '../failure.ts'
import type { Text } from '../text.ts'
import type { PickedFile } from './call.ts'
import type { Session } from './shell.ts'

export const channels = { call: 'etalon:call', cancel: 'etalon:cancel', drop: 'etalon:drop', event: 'etalon:event' }

export interface Progress {
  done: number
  total: number
  label?: Text
}

export const sections = ['campaign', 'review', 'datasets', 'assumptions', 'coverage', 'history', 'evidence', 'exam'] as const
export type Section = (typeof sections)[number]

/** What the native menu asks of the window. */
export type Command =
  | Section
  | 'open'
  | 'create'
  | 'examples'
  | 'close'
  | 'newScenario'
  | 'save'
  | 'find'
  | 'back'
  | 'forward'
  | 'runAll'
  | 'runFailed'
  | 'runChanged'
  | 'cancel'

export type AppEvent =
  | { kind: 'session'; session: Session }
  | { kind: 'command'; command: Command }
  | { kind: 'progress'; call: number; progress: Progress }
  /** Files of the corpus changed, in the app or outside it. */
  | { kind: 'disk' }
  /** The latest results changed, or the campaign that is under way. */
  | { kind: 'results' }
  | { kind: 'notice'; text: Text }

/** All that the page can reach outside itself. */
export interface Bridge {
  call(id: number, method: string, input: unknown): Promise<Attempt<unknown>>
  cancel(id: number): void
  /** Null for a file that is not on the disk. */
  drop(file: File): Promise<PickedFile | null>
  listen(listener: (event: AppEvent) => void): void
}
