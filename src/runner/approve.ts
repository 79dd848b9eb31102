import { describe } from '../corpus/resolve/description.ts'
import { employeeLines, goldenBytes, readGolden, supersededPath } from '../corpus/approvals/golden.ts'
import type { Reader } from '../corpus/read/reader.ts'
import { resolveCalculation } from '../corpus/resolve/calculation.ts'
import { sign, withLock } from '../corpus/writing.ts'
import { notApprovable, refused } from '../messages/checks.ts'
import { changedMeanwhile } from '../messages/corpus.ts'
import { isBlocking } from '../model/results/anomaly.ts'
import type { Approval, Signature } from '../model/results/diff.ts'
import type { Raised } from '../model/results/warnings.ts'
import { Problem } from '../model/failure.ts'
import type { Scenario } from '../model/corpus/scenario.ts'
import { tally } from './judge/anomalies.ts'
import { digestOf, marksOf, outputHash } from './diff/index.ts'
import { additions } from './diff/stored.ts'
import { isAccepted } from './judge/judge.ts'
import { calculate } from './pipelines.ts'

export interface Approved {
  /** Null where this very output was approved already, by a version that knew as much. */
  approval: Approval | null
  raised: Raised
}

/** Makes the current output the golden. With the `digest` of a diff, it approves exactly what that diff showed, or nothing. */
export async function approve(scenario: Scenario, reader: Reader, signature: Signature, digest?: string): Promise<Approved> {
  if (scenario.type !== 'green' || !scenario.expect.golden) throw new Problem(notApprovable(scenario.id))
  const calculation = await resolveCalculation(scenario.calculation, reader, scenario.file)
  const result = calculate(calculation)
  const { counts, first } = tally(result.anomalies)
  if (!isAccepted(result)) throw new Problem(refused(counts.filter(isBlocking)))
  const raised = { id: scenario.id, anomalyCounts: counts, anomalies: first }
  const approval: Approval = sign(signature, outputHash(calculation, result))
  const { figures, employees } = result.output
  const lines = employeeLines(employees)
  const content = {
    knows: additions([calculation.pipeline]),
    inputs: describe(calculation),
    figures,
    anomalies: marksOf(result.anomalies),
    fields: Object.keys(employees.columns),
    data: Object.keys(employees.inputs),
  }

  return withLock(reader.corpus, async (write) => {
    const previous = readGolden(reader.corpus, scenario.id)
    if (digest !== undefined && digest !== digestOf(approval.sha256, previous)) throw new Problem(changedMeanwhile(scenario.file))
    const knowsAll = previous.state === 'intact' && content.knows.every((addition) => previous.head.knows?.includes(addition))
    if (knowsAll && previous.approvals.at(-1)?.sha256 === approval.sha256) return { approval: null, raised }
    if (previous.state !== 'missing') {
      // The copy comes first and the history travels inside the golden, so one rename makes the whole approval.
      approval.superseded = supersededPath(scenario.id, previous.checksum)
      if (previous.state === 'edited') approval.afterEdit = true
      await write(approval.superseded, previous.bytes)
    }
    const approvals = [...(previous.state === 'missing' ? [] : previous.approvals), approval]
    await write(previous.file, goldenBytes({ scenario: scenario.id, approvals, ...content }, lines))
    return { approval, raised }
  })
}
