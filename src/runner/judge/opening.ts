/** A waterfall that takes its opening from last year's scenario must open at the figure that was approved there. */
import { goldenPath, readGolden } from '../../corpus/approvals/golden.ts'
import type { Reader } from '../../corpus/read/reader.ts'
import { sourceOf } from '../../corpus/resolve/sides.ts'
import { openingFrom as say } from '../../messages/opening.ts'
import { allowedGap, type Tolerance } from '../../model/corpus/expect.ts'
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import { about, type Calculation } from '../../model/pipelines.ts'
import { valuesOf } from '../../model/results/figures.ts'
import type { Figures } from '../../model/results/result.ts'
import { fold } from '../../model/text.ts'
import { verdict, type Verdict } from './verdict.ts'

export interface ApprovedOpening {
  id: string
  /** Each entity's obligation. Null where that scenario has no intact golden. */
  obligations: [entity: string, amount: number][] | null
  tolerance?: Tolerance
}

export function approvedOpening(calculation: Calculation, reader: Reader): ApprovedOpening | undefined {
  const from = calculation.pipeline === 'waterfall' && calculation.inputs.opening.from
  if (!from) return undefined
  const { id, expect, calculation: source } = sourceOf(from, reader)
  reader.files.add(goldenPath(id))
  const golden = expect.golden && readGolden(reader.corpus, id)
  if (golden?.state !== 'intact' || golden.head.inputs.assumptions.pipeline !== source.pipeline) return { id, obligations: null }
  const { entities } = valuesOf({ pipeline: source.pipeline, figures: golden.head.figures })!
  const headline = about(source.pipeline).headline!
  return {
    id,
    obligations: Object.entries(entities).map(([name, totals]) => [name, totals[headline]!]),
    tolerance: expect.golden,
  }
}

export function judgeOpening({ id, obligations, tolerance }: ApprovedOpening, figures: Figures): Verdict {
  const check = { kind: 'opening', expected: say.expected(id), tolerance } as const
  if (!obligations) return verdict({ ...check, actual: say.unapproved }, [say.notApproved(id)])
  const amounts = new Map(obligations.map(([name, approved]) => [fold(name), { name, approved, opening: 0 }]))
  for (const [name, { opening = 0 }] of Object.entries(valuesOf({ pipeline: 'waterfall', figures })!.entities)) {
    amounts.set(fold(name), { approved: 0, ...amounts.get(fold(name)), name, opening })
  }
  // Two pipelines add the same figures up in different orders.
  const allowed = (approved: number): number => Math.max(allowedGap(tolerance!, approved), 1e-12 * approved)
  const failures = [...amounts.values()]
    .filter(({ approved, opening }) => !(Math.abs(opening - approved) <= allowed(approved)))
    .map(({ name, approved, opening }) => say.moved(id, name === ONLY_ENTITY ? null : name, approved, opening))
  return verdict({ ...check, actual: failures.length > 0 ? say.differs : say.matches }, failures)
}
