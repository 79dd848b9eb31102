/** The code behind these calls is loaded with the first of them. */
import { isBroken } from '../../model/corpus/scenario.ts'
import { Problem } from '../../model/failure.ts'
import type { Handlers } from '../../model/ipc/call.ts'
import type { yearEndCalls } from '../../model/ipc/year-end.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import type { LastYear } from '../../corpus/edit/last-year.ts'
import type { ServiceContext } from '../context.ts'

async function lastYear(id: string, { workspace, corpus }: ServiceContext): Promise<LastYear> {
  workspace.rescan()
  async function outcomeOf(wanted: string): Promise<Outcome> {
    workspace.inspections.forgetIfStale(wanted)
    return (await workspace.inspections.get(wanted)).outcome
  }
  return (await import('../../corpus/edit/last-year.ts')).lastYearOf(corpus, workspace.entries, id, outcomeOf)
}

const nextYear = (): Promise<typeof import('../../corpus/edit/next-year.ts')> => import('../../corpus/edit/next-year.ts')

export const yearEndHandlers: Handlers<typeof yearEndCalls, ServiceContext> = {
  'nextYear.open': async ({ id }, context) => (await nextYear()).startOf(await lastYear(id, context), context.language),
  'nextYear.start': async ({ id, answers }, context) =>
    (await nextYear()).startNextYear(context.corpus, await lastYear(id, context), answers, context.language),

  'note.save': async ({ id, file, kind, language }, { workspace, runner, signal, progress, pathOf }) => {
    progress({ done: 0, total: 0 })
    workspace.rescan()
    const scenario = workspace.entry(id)
    if (isBroken(scenario)) throw new Problem(scenario.failures[0])
    const { saveNote } = await import('../../reports/note/save.ts')
    await saveNote(runner, workspace.corpus, scenario, [{ path: pathOf(file, 'write'), kind }], { language, signal })
  },
}
