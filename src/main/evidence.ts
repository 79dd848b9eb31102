import type { Handlers } from '../model/ipc/call.ts'
import type { evidenceMainCalls } from '../model/ipc/evidence.ts'
import type { MainContext } from './context.ts'

export const evidenceMainHandlers: Handlers<typeof evidenceMainCalls, MainContext> = {}
