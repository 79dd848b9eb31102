import type { evidenceCalls } from '../../model/ipc/evidence.ts'
import type { Handlers } from '../../model/ipc/call.ts'
import type { ServiceContext } from './context.ts'

export const evidenceHandlers: Handlers<typeof evidenceCalls, ServiceContext> = {}
