/** A waterfall that takes its opening from last year's scenario must open at the figure that was approved there. */
import { goldenPath, readGolden } from '../../corpus/approvals/golden.ts'
import type { Reader } from '../../corpus/read/reader.ts'
import { sourceOf } from '../../corpus/resolve/sides.ts'
import { openingFrom as say } from '../../messages/opening.ts'
import { allowedGap, type Tolerance } from '../../model/corpus/expect.ts'
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import type { Failure } from '../../model/failure.ts'
import { about, type Calculation } from '../../model/pipelines.ts'
import type { FigureName } from '../../model/results/fields.ts'
import { valuesOf, type Totals } from '../../model/results/figures.ts'
import type { Figures } from '../../model/results/result.ts'
import { fold } from '../../model/text.ts'
import { verdict, type Verdict } from './verdict.ts'

type Entities = Record<string, Totals>

interface ApprovedFigures {
  entities: Entities
  /** The field that holds the obligation. */
  headline: FigureName
  tolerance: Tolerance
}

export interface ApprovedOpening {
  id: string
  /** Null where that scenario has no intact golden. */
  golden: ApprovedFigures | null
}

export function approvedOpening(calculation: Calculation, reader: Reader): ApprovedOpening | undefined {
  const from = calculation.pipeline === 'waterfall' && calculation.inputs.opening.from
  if (!from) return undefined
  const { id, expect, calculation: source } = sourceOf(from, reader)
  reader.files.add(goldenPath(id))
  const golden = expect.golden && readGolden(reader.corpus, id)
  if (golden?.state !== 'intact' || golden.head.inputs.assumptions.pipeline !== source.pipeline) return { id, golden: null }
  const { entities } = valuesOf({ pipeline: source.pipeline, figures: golden.head.figures })!
  return { id, golden: { entities, headline: about(source.pipeline).headline!, tolerance: expect.golden! } }
}

/** Holds each entity's obligation against the approved one, and its assets too where both years state any. */
function gapsOf(id: string, { entities, headline, tolerance }: ApprovedFigures, figures: Figures): Failure[] {
  const byKey = (named: Entities): Map<string, Totals> => new Map(Object.entries(named).map(([name, own]) => [fold(name), own]))
  const today = valuesOf({ pipeline: 'waterfall', figures })!.entities
  const [before, after] = [byKey(entities), byKey(today)]
  const names = new Map([...Object.keys(entities), ...Object.keys(today)].map((name) => [fold(name), name]))
  const states = (named: Entities, field: FigureName): boolean => Object.values(named).some((own) => own[field] !== undefined)
  const balances = [
    ['obligation', headline, 'opening'],
    ['assets', 'assets_closing', 'assets_opening'],
  ] as const
  return balances
    .filter(([, closed, opened]) => states(entities, closed) && states(today, opened))
    .flatMap(([balance, closed, opened]) =>
      [...names].flatMap(([key, name]) => {
        const [approved, opening] = [before.get(key)?.[closed] ?? 0, after.get(key)?.[opened] ?? 0]
        // Two pipelines add the same figures up in different orders.
        const allowed = Math.max(allowedGap(tolerance, approved), 1e-12 * approved)
        return Math.abs(opening - approved) <= allowed
          ? []
          : say.moved(id, balance, name === ONLY_ENTITY ? null : name, approved, opening)
      }),
    )
}

export function judgeOpening({ id, golden }: ApprovedOpening, figures: Figures): Verdict {
  const check = { kind: 'opening', expected: say.expected(id), tolerance: golden?.tolerance } as const
  if (!golden) return verdict({ ...check, actual: say.unapproved }, [say.notApproved(id)])
  const failures = gapsOf(id, golden, figures)
  return verdict({ ...check, actual: failures.length > 0 ? say.differs : say.matches }, failures)
}
