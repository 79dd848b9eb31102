import type { Corpus } from '../../corpus/corpus.ts'
import type { Reader } from '../../corpus/read/reader.ts'

/**
 * All that a worker thread can be asked to do. Each task is given a reader of the corpus, then its own arguments.
 * A feature's `tasks.ts` adds its own here, and `src/worker.ts` gathers them.
 */
export interface Tasks {}

export type TaskName = keyof Tasks
export type ArgumentsOf<N extends TaskName> = Parameters<Tasks[N]> extends [Reader, ...infer Rest] ? Rest : never
export type ValueOf<N extends TaskName> = Awaited<ReturnType<Tasks[N]>>

export interface Job {
  task: TaskName
  corpus: Corpus
  args: unknown[]
  /** Jobs of one session read each YAML file once. */
  session: number
  /** Rises whenever nothing read earlier may be trusted: for each campaign, and each approval. */
  generation: number
}
