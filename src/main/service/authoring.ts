import type { authoringCalls } from '../../model/ipc/authoring.ts'
import type { Handlers } from '../../model/ipc/call.ts'
import type { ServiceContext } from './context.ts'

export const authoringHandlers: Handlers<typeof authoringCalls, ServiceContext> = {}
