import type { Handlers } from '../../model/ipc/call.ts'
import type { examCalls } from '../../model/ipc/exam.ts'
import type { ServiceContext } from '../context.ts'
import { marked } from './marked.ts'

const exams = (): Promise<typeof import('./exams.ts')> => import('./exams.ts')

export const examHandlers: Handlers<typeof examCalls, ServiceContext> = {
  'exam.view': (_, { entries, workspace }) => ({
    kills: entries.filter(({ type }) => type === 'kill').length,
    marked: marked.get(workspace)?.campaign ?? null,
    hasWorkbook: marked.get(workspace)?.file !== undefined,
  }),
  'exam.write': async ({ file }, context) => (await exams()).writeExam(context.pathOf(file, 'write'), context),
  'exam.mark': async ({ file }, context) => (await exams()).markExam(file && context.pathOf(file, 'read'), context),
  'exam.export': async ({ file }, context) => (await exams()).exportExam(context.pathOf(file, 'write'), context),
}
