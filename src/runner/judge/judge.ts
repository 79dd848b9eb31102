/** Judges a result against all that its scenario expects. */
import * as say from '../../messages/checks.ts'
import { sealNames } from '../../messages/terms.ts'
import type { AnomalyCount } from '../../model/results/anomaly.ts'
import type { Failure } from '../../model/failure.ts'
import { about, type Calculation } from '../../model/pipelines.ts'
import type { Check, OracleSummary } from '../../model/results/outcome.ts'
import type { Result } from '../../model/results/result.ts'
import type { ReportedSpec, Tolerance } from '../../model/corpus/expect.ts'
import { judgeAbsence, judgeExpectedAnomaly, judgeRefusal, unexpectedRefusal } from './anomalies.ts'
import { judgeAssertion } from './assertions.ts'
import { compare, type Compared } from './compare.ts'
import { diffGolden, type Accepted, type Difference } from '../diff/index.ts'
import { StoredView } from '../diff/stored.ts'
import type { Prepared } from '../prepare.ts'
import { wideTolerances } from './tolerances.ts'
import { judgeOpening } from './opening.ts'
import { verdict, type Verdict } from './verdict.ts'

export interface Judgement {
  checks: Check[]
  failures: Failure[]
  difference?: Difference
  compared?: Compared
}

export const isAccepted = (result: Result): result is Accepted => result.output !== null

export function judgeSeal({ id, seal }: OracleSummary): Verdict {
  return verdict({ kind: 'seal', expected: sealNames.intact, actual: sealNames[seal] }, [
    seal !== 'intact' && say.sealFailure(seal, id),
  ])
}

function judgeGolden({ summary }: Difference, file: string, tolerance?: Tolerance): Verdict {
  const { state } = summary
  return verdict({ kind: 'golden', expected: say.goldenStates.same, actual: say.goldenStates[state], tolerance }, [
    state === 'missing' && say.goldenMissing,
    state === 'edited' && say.goldenEdited(file),
    state === 'moved' && say.goldenMoved(summary),
  ])
}

/** One verdict names the source, and each figure has its own. */
function judgeReported({ source, figures }: ReportedSpec, result: Result): Verdict[] {
  const each = figures.map((figure) => judgeAssertion(figure, result))
  const apart = each.filter(({ check }) => !check.passed).length
  const texts = { expected: say.reported.expected(source), actual: say.reported.actual(figures.length, apart) }
  return [verdict({ kind: 'reported', ...texts }, [apart > 0 && say.reported.gap(source, apart)]), ...each]
}

/** A seal of 0.1.0 has no `content`. What was mended since may be why its kill now fails. */
function mendsSinceSeal({ seals }: OracleSummary, calculation: Calculation): Failure[] {
  const latest = seals.at(-1)
  if (!latest || latest.content !== undefined) return []
  return new StoredView(calculation.pipeline).mendsOf(calculation).map(({ text }) => say.mendedSinceSeal(text))
}

/** Tolerances are measured against the engine's `own` result, since another party's may lack its totals or inflate them. */
export function judge(
  { scenario, calculation, expect, oracle, golden, comparison, opening }: Prepared,
  result: Result,
  counts: AnomalyCount[],
  own = (): Result => result,
): Judgement {
  const verdicts: Verdict[] = oracle ? [judgeSeal(oracle)] : []
  const accepted = isAccepted(result)
  if (scenario.type === 'red') verdicts.push(judgeRefusal(expect.anomalies ?? [], counts))
  else if (!accepted) verdicts.push(unexpectedRefusal(counts))

  if (accepted && opening) verdicts.push(judgeOpening(opening, result.output.figures))
  const difference = accepted && golden ? diffGolden(golden, calculation, result, expect.golden!) : undefined
  if (difference) verdicts.push(judgeGolden(difference, golden!.file, expect.golden))
  // Assertions that count or rank anomalies were written beside the golden, and know no more kinds of warning than it does.
  const asserted =
    golden?.state === 'intact'
      ? { ...result, anomalies: new StoredView(calculation.pipeline, golden.head.knows).anomalies(result.anomalies) }
      : result
  // A green or a kill that is refused has failed already, and has no figure to assert.
  if (accepted || scenario.type === 'red')
    for (const assertion of expect.assertions ?? []) verdicts.push(judgeAssertion(assertion, asserted))
  const { headline } = about(calculation.pipeline)
  const compared = accepted && comparison ? compare(expect.compare!, comparison, result.output.employees, headline) : undefined
  if (compared) verdicts.push(compared)
  if (accepted && expect.reported) verdicts.push(...judgeReported(expect.reported, result))
  for (const expected of expect.anomalies ?? []) verdicts.push(judgeExpectedAnomaly(expected, result.anomalies))
  for (const code of expect.no_anomalies ?? []) verdicts.push(judgeAbsence(code, counts))

  const idle = result.idleAcknowledgements.map(say.idleAcknowledgement)
  const wide = accepted ? wideTolerances(expect, calculation.pipeline, own(), scenario.type === 'kill') : []
  const failures = [...wide, ...verdicts.flatMap((each) => each.failures), ...idle]
  if (oracle && failures.length > 0) failures.push(...mendsSinceSeal(oracle, calculation))
  return { checks: verdicts.map(({ check }) => check), failures, difference, compared }
}
