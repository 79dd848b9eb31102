/** What the main process and a window's utility process say to each other. */
import type { Attempt } from '../model/failure.ts'
import type { AppEvent, Progress } from '../model/ipc/bridge.ts'
import type { ServiceMethod } from '../model/ipc/contract.ts'
import type { OpenedCorpus } from '../model/ipc/shell.ts'
import type { Language } from '../model/text.ts'
import type { Grant } from './grants.ts'

export interface Opening {
  root: string
  /** The file name of the evidence archive that the folder was unpacked from. Such a corpus is read-only and not remembered. */
  archive?: string
  /** Makes the corpus first. */
  create?: 'empty' | 'examples'
}

export type Task =
  | { kind: 'call'; method: ServiceMethod; input: unknown; language: Language }
  | { kind: 'open'; opening: Opening }
  | { kind: 'close' }
  | { kind: 'rescan' }

export type ToService =
  { kind: 'task'; id: number; task: Task } | { kind: 'cancel'; id: number } | { kind: 'grant'; grant: Grant }

export type FromService =
  | { kind: 'answer'; id: number; answer: Attempt<unknown> }
  | { kind: 'progress'; id: number; progress: Progress }
  | { kind: 'opened'; corpus: OpenedCorpus | null }
  | { kind: 'event'; event: AppEvent }

/** Given to a utility process as it starts. */
export interface ServiceSetup {
  profile: string
  /** Marks the campaigns that it runs: `<launch>/<rank>`. */
  owner: string
  /** The owners of this launch that have ended, whose unfinished campaigns never will finish. */
  ended: string[]
}
