/** The entry point of a window's utility process, which owns the open corpus, its results and the pool of threads. */
import { initCorpus } from '../corpus/init.ts'
import { shellFailures } from '../messages/app/failures.ts'
import { readOnlyReasons } from '../messages/app/shell.ts'
import { attempt } from '../messages/failures.ts'
import { Problem } from '../model/failure.ts'
import type { Progress } from '../model/ipc/bridge.ts'
import type { Handlers } from '../model/ipc/call.ts'
import { serviceCalls } from '../model/ipc/contract.ts'
import type { Language } from '../model/text.ts'
import { Runner } from '../runner/runner.ts'
import { Grants } from './grants.ts'
import { authoringHandlers } from './authoring/handlers.ts'
import type { ServiceContext } from './context.ts'
import { evidenceHandlers } from './evidence/handlers.ts'
import { gapHandlers } from './gaps/handlers.ts'
import type { FromService, Opening, ServiceSetup, Task, ToService } from './protocol.ts'
import { resultHandlers } from './results/handlers.ts'
import { throttle } from './throttle.ts'
import { Workspace } from './workspace/workspace.ts'
import { yearEndHandlers } from './year-end/handlers.ts'

const handlers: Handlers<typeof serviceCalls, ServiceContext> = {
  ...resultHandlers,
  ...gapHandlers,
  ...authoringHandlers,
  ...evidenceHandlers,
  ...yearEndHandlers,
}

const setup = JSON.parse(process.argv[2]) as ServiceSetup
const grants = new Grants()
const running = new Map<number, AbortController>()
let workspace: Workspace | null = null
let runner: Runner | undefined

const post = (message: FromService): void => process.parentPort.postMessage(message)
const theRunner = (): Runner => (runner ??= new Runner())

function theWorkspace(): Workspace {
  if (!workspace) throw new Problem(shellFailures.noCorpus)
  return workspace
}

function switchTo(next: Workspace | null): void {
  workspace?.close()
  workspace = next
  post({ kind: 'opened', corpus: next?.description ?? null })
}

async function open({ root, archive, create }: Opening): Promise<void> {
  if (create) await initCorpus(root, { empty: create === 'empty' })
  switchTo(new Workspace(root, archive ?? null, { setup, runner: theRunner, post }))
}

function contextOf(id: number, language: Language, signal: AbortSignal): ServiceContext {
  let latest: Progress
  const report = throttle(() => post({ kind: 'progress', id, progress: latest }))
  // A call stays with the corpus that it first used, even if the window opens another meanwhile.
  let own: Workspace | undefined
  return {
    get workspace() {
      return (own ??= theWorkspace())
    },
    get corpus() {
      return this.workspace.corpus
    },
    get entries() {
      return this.workspace.entries
    },
    get outcomes() {
      return this.workspace.board.freshOutcomes()
    },
    get runner() {
      return theRunner()
    },
    profile: setup.profile,
    language,
    signal,
    progress(progress) {
      latest = progress
      report()
    },
    pathOf: grants.pathOf,
    open,
    recordExport: (campaign) => (own ?? theWorkspace()).campaigns.recordExport(campaign),
  }
}

async function perform(id: number, task: Task, signal: AbortSignal): Promise<unknown> {
  if (task.kind === 'open') return open(task.opening)
  if (task.kind === 'close') return switchTo(null)
  if (task.kind === 'rescan') return workspace?.rescan()
  const handler = handlers[task.method] as (input: unknown, context: ServiceContext) => unknown
  const context = contextOf(id, task.language, signal)
  if (!serviceCalls[task.method].writes) return handler(task.input, context)
  const { readOnly } = context.workspace.description
  if (readOnly) throw new Problem(shellFailures.readOnly(readOnlyReasons[readOnly]))
  try {
    return await handler(task.input, context)
  } finally {
    context.workspace.rescan()
  }
}

process.parentPort.on('message', async ({ data: message }: { data: ToService }) => {
  if (message.kind === 'grant') return void grants.set(message.grant.token, message.grant)
  if (message.kind === 'cancel') return running.get(message.id)?.abort()
  const controller = new AbortController()
  running.set(message.id, controller)
  const answer = await attempt(() => perform(message.id, message.task, controller.signal))
  running.delete(message.id)
  post({ kind: 'answer', id: message.id, answer })
})
