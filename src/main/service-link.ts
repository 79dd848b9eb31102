import { app, utilityProcess, type UtilityProcess } from 'electron'
import { randomUUID } from 'node:crypto'
import { basename, join } from 'node:path'
import { shellFailures } from '../messages/app/failures.ts'
import { unwrap, type Attempt } from '../model/failure.ts'
import type { AppEvent, Progress } from '../model/ipc/bridge.ts'
import type { PickedFile } from '../model/ipc/call.ts'
import type { OpenedCorpus } from '../model/ipc/shell.ts'
import { Grants, type Grant } from '../service/grants.ts'
import type { FromService, ServiceSetup, Task, ToService } from '../service/protocol.ts'

export interface Watch {
  signal?: AbortSignal
  progress?: (progress: Progress) => void
}

interface Listener {
  event(event: AppEvent): void
  opened(corpus: OpenedCorpus | null): void
  died(): void
}

const launch = randomUUID()
const ended: string[] = []
let started = 0

/** A window's utility process. One that has died is replaced by the next task. */
export class ServiceLink {
  readonly grants = new Grants()
  private child: UtilityProcess | null = null
  private readonly pending = new Map<number, Watch & { settle(answer: Attempt<unknown>): void }>()
  private tasks = 0
  private stopped = false

  constructor(private readonly listener: Listener) {}

  async ask(task: Task, watch: Watch = {}): Promise<unknown> {
    const id = ++this.tasks
    const answer = new Promise<Attempt<unknown>>((settle) => this.pending.set(id, { ...watch, settle }))
    this.send({ kind: 'task', id, task })
    watch.signal?.addEventListener('abort', () => this.send({ kind: 'cancel', id }))
    return unwrap(await answer)
  }

  grant(path: string, use: Grant['use']): PickedFile {
    const grant = { token: randomUUID(), path, use }
    this.grants.set(grant.token, grant)
    this.send({ kind: 'grant', grant })
    return { token: grant.token, name: basename(path) }
  }

  start(): void {
    if (this.child || this.stopped) return
    const setup: ServiceSetup = { profile: app.getPath('userData'), owner: `${launch}/${++started}`, ended }
    const child = utilityProcess.fork(join(import.meta.dirname, 'service.js'), [JSON.stringify(setup)], { serviceName: 'Etalon' })
    this.child = child
    child.on('message', (message: FromService) => this.receive(message))
    // A killed process reports exit code 0, so only an answer counts as success.
    child.once('exit', () => {
      this.child = null
      ended.push(setup.owner)
      for (const { settle } of this.pending.values()) settle({ ok: false, failures: [shellFailures.serviceDied] })
      this.pending.clear()
      if (!this.stopped) this.listener.died()
    })
    for (const grant of this.grants.values()) this.send({ kind: 'grant', grant })
  }

  stop(): void {
    this.stopped = true
    this.child?.kill()
  }

  private send(message: ToService): void {
    this.start()
    this.child?.postMessage(message)
  }

  private receive(message: FromService): void {
    switch (message.kind) {
      case 'answer':
        this.pending.get(message.id)?.settle(message.answer)
        return void this.pending.delete(message.id)
      case 'progress':
        return this.pending.get(message.id)?.progress?.(message.progress)
      case 'opened':
        return this.listener.opened(message.corpus)
      case 'event':
        return this.listener.event(message.event)
    }
  }
}
