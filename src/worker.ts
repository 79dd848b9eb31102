/** The entry point of a pool thread. */
import { parentPort } from 'node:worker_threads'
import { ReadCache, Reader } from './corpus/read/reader.ts'
import { evidenceTasks } from './evidence/tasks.ts'
import { attempt } from './messages/failures.ts'
import type { Attempt } from './model/failure.ts'
import { authoringTasks } from './runner/authoring/tasks.ts'
import { explainTasks } from './runner/explain/tasks.ts'
import { runnerTasks } from './runner/tasks.ts'
import type { Job, Tasks } from './runner/threads/job.ts'

const tasks: Tasks = { ...runnerTasks, ...authoringTasks, ...explainTasks, ...evidenceTasks }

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
