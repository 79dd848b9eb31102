import { badMateriality } from '../../messages/explain/failures.ts'
import { adoptedAs, howToAdopt, valuationsTried } from '../../messages/explain/gap.ts'
import { wordIssue } from '../../messages/issues.ts'
import { written } from '../../messages/reports/evidence.ts'
import { assess, readMateriality } from '../../model/results/gap.ts'
import { saveMemo } from '../../reports/memo/save.ts'
import { checkOutput } from '../../reports/output.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import { watched } from '../interruption.ts'
import { UsageProblem, type Invocation } from '../invocation.ts'
import { printJson } from '../json.ts'
import { Session } from '../session.ts'
import { gapJson, gapView } from '../views/gap.ts'

interface ExplainOptions {
  json?: boolean
  memo?: string
  materiality?: string
  adopt?: boolean
}

export async function explain(invocation: Invocation, id: string, options: ExplainOptions): Promise<ExitCode> {
  const { json, memo, adopt } = options
  const materiality = options.materiality === undefined ? undefined : readMateriality(options.materiality)
  if (materiality && 'code' in materiality) throw new UsageProblem(badMateriality(wordIssue(materiality)))
  const session = new Session(invocation)
  const { terminal, runner, corpus } = session
  const { language } = terminal
  const scenario = session.one(id)
  if (memo !== undefined) await checkOutput({ path: memo, kind: 'docx', corpus })
  const gap = await runner.call('explain', corpus, [scenario], {
    onProgress: (done) => terminal.progress(valuationsTried(done)[language]),
  })
  terminal.progress('')
  const { obstacle, explanation } = gap
  const assessment = assess(gap, materiality)
  if (!json) await terminal.print(gapView(gap, assessment, language))
  if (memo !== undefined) await watched(terminal, () => saveMemo(corpus, gap, memo, language, materiality))
  const adopted =
    adopt && !obstacle ? await watched(terminal, () => runner.call('adopt', corpus, [scenario, gap, language])) : undefined
  const next = adopted
    ? adoptedAs(adopted)
    : !adopt && explanation.steps.length > 0 && (obstacle?.text ?? howToAdopt(scenario.id))
  await (json
    ? printJson(terminal, { ...gapJson(gap, assessment, language), adopted })
    : terminal.print([memo !== undefined && written(memo), next].filter((line) => line !== false)))
  if (adopt && obstacle) terminal.complain([obstacle])
  return exitFor(explanation.verdict === 'explained' && !(adopt && obstacle))
}
