/** The entry point of a pool thread. */
import { parentPort } from 'node:worker_threads'
import type { Corpus } from './corpus/corpus.ts'
import { ReadCache, Reader } from './corpus/read/reader.ts'
import { attempt } from './messages/failures.ts'
import type { Attempt } from './model/failure.ts'
import { tasks, type TaskName } from './runner/tasks.ts'

export interface Job {
  task: TaskName
  corpus: Corpus
  args: unknown[]
  /** Jobs of one session read each YAML file once. */
  session: number
  /** Rises whenever nothing read earlier may be trusted: for each campaign, and each approval. */
  generation: number
}

let cache = new ReadCache()
let latest = { session: 0, generation: 0 }

function work({ task, corpus, args, session, generation }: Job): Promise<Attempt<unknown>> {
  if (generation !== latest.generation) cache = new ReadCache()
  else if (session !== latest.session) cache.forgetDocuments()
  latest = { session, generation }
  const run = tasks[task] as (reader: Reader, ...rest: unknown[]) => unknown
  return attempt(() => run(new Reader(corpus, cache), ...args))
}

parentPort!.on('message', async (job: Job) => parentPort!.postMessage(await work(job)))
parentPort!.postMessage('ready')
