/** The one way in from a window: the sender is checked, the arguments are parsed, and errors go back as values. */
import { ipcMain } from 'electron'
import { shellFailures } from '../messages/app/failures.ts'
import { Problem } from '../model/failure.ts'
import { channels, type Progress } from '../model/ipc/bridge.ts'
import type { Call, Handlers } from '../model/ipc/call.ts'
import { mainCalls, serviceCalls, type Output, type ServiceMethod } from '../model/ipc/contract.ts'
import { attempt } from '../messages/failures.ts'
import type { MainContext } from './context.ts'
import { evidenceMainHandlers } from './evidence/handlers.ts'
import { language } from './preferences.ts'
import { ORIGIN } from './security.ts'
import { shellHandlers } from './shell.ts'
import { AppWindow } from './window.ts'

const handlers: Handlers<typeof mainCalls, MainContext> = { ...shellHandlers, ...evidenceMainHandlers }

function parse(calls: Record<string, Call>, method: string, input: unknown): unknown {
  const parsed = Object.hasOwn(calls, method) ? calls[method].input.safeParse(input) : null
  if (!parsed?.success) throw new Problem(shellFailures.badCall(method))
  return parsed.data
}

function serve(window: AppWindow, id: number, method: string, input: unknown, signal: AbortSignal): unknown {
  const progress = (step: Progress): void => window.emit({ kind: 'progress', call: id, progress: step })
  const service = <M extends ServiceMethod>(name: M, given: unknown): Promise<Output<M>> => {
    const task = { kind: 'call', method: name, input: parse(serviceCalls, name, given), language: language() } as const
    return window.service.ask(task, { signal, progress }) as Promise<Output<M>>
  }
  if (!Object.hasOwn(mainCalls, method)) return service(method as ServiceMethod, input)
  const handler = handlers[method as keyof typeof mainCalls] as (input: unknown, context: MainContext) => unknown
  const { pathOf } = window.service.grants
  return handler(parse(mainCalls, method, input), { window, language: language(), signal, progress, pathOf, service })
}

function answer(channel: string, handler: (window: AppWindow, ...values: unknown[]) => unknown): void {
  ipcMain.handle(channel, ({ sender, senderFrame }, ...values: unknown[]) => {
    const window = AppWindow.of(sender)
    if (!window || senderFrame !== sender.mainFrame || senderFrame.origin !== ORIGIN) throw new Error('Unknown sender')
    return handler(window, ...values)
  })
}

export function listenToWindows(): void {
  answer(channels.call, async (window, id, method, input) => {
    const controller = new AbortController()
    window.calls.set(Number(id), controller)
    const result = await attempt(() => serve(window, Number(id), String(method), input, controller.signal))
    window.calls.delete(Number(id))
    return result
  })
  answer(channels.cancel, (window, id) => window.calls.get(Number(id))?.abort())
  answer(channels.drop, (window, path) => (typeof path === 'string' && path ? window.service.grant(path, 'read') : null))
}
