/** The two dates of a waterfall, each with the terms that hold there: its own, the opening's, or those of last year's scenario. */
import { failureAt } from '../../messages/failures.ts'
import { wordIssue } from '../../messages/issues.ts'
import { openingFrom as say } from '../../messages/opening.ts'
import { closingIssues } from '../../model/corpus/documents.ts'
import type { CensusSpec, ValuationSpec } from '../../model/corpus/inputs.ts'
import { isBroken, type Entry, type Scenario } from '../../model/corpus/scenario.ts'
import type { Day } from '../../model/day.ts'
import { Problem } from '../../model/failure.ts'
import { about, type WrittenInputs } from '../../model/pipelines.ts'
import type { Reader } from '../read/reader.ts'
import { listScenarios } from '../read/scenarios.ts'
import { applyBasisChange, type TermsSpec } from './terms.ts'

/** A valuation as it is written, and the manifest or oracle that writes its census. */
export interface Side {
  census: CensusSpec
  date: Day
  terms: TermsSpec
  file: string
}

export type Source = Extract<Scenario, { type: 'green' | 'red' }>

export const isValued = (entry: Entry): entry is Source =>
  !isBroken(entry) && entry.type === 'green' && about(entry.calculation.pipeline).values

/** The scenario that an opening is taken from: a green, and one case of it if it has several. */
export function sourceOf(id: string, reader: Reader): Source {
  const entries = reader.cache.memo('scenarios', () => listScenarios(reader.corpus))
  const wanted = id.normalize().toLowerCase()
  const entry = entries.find((each) => each.id.toLowerCase() === wanted)
  if (!entry) {
    const cases = entries.filter((each) => each.id.toLowerCase().startsWith(`${wanted}/`)).map((each) => each.id)
    throw new Problem(cases.length > 0 ? say.whichCase(id, cases) : say.unknown(id))
  }
  reader.files.add(entry.file)
  if (isBroken(entry)) throw new Problem(say.unreadable(id), ...entry.failures)
  if (entry.type !== 'green') throw new Problem(say.notAValuation(id))
  return entry
}

/** `inherited` holds the keys that `spec` leaves out. */
export function sideOf(spec: Partial<ValuationSpec>, reader: Reader, file: string, inherited?: Side): Side {
  const { basis, plan, entities } = { ...inherited?.terms, ...spec }
  return {
    census: (spec.census ?? inherited?.census)!,
    date: (spec.date ?? inherited?.date)!,
    terms: applyBasisChange({ basis, plan, entities }, spec.basisChange, reader, file),
    file: spec.census ? file : inherited!.file,
  }
}

/** What a valuation values, or where a waterfall closes. `chain` holds the scenarios whose openings led here. */
export function closingSideOf({ id, file, calculation }: Source, reader: Reader, chain: string[] = []): Side {
  if (chain.includes(id)) throw new Problem(say.circular(id))
  if (calculation.pipeline === 'dbo') return sideOf(calculation.inputs, reader, file)
  if (calculation.pipeline === 'waterfall') return sidesOf(calculation.inputs, reader, file, [...chain, id])[1]
  throw new Problem(say.notAValuation(id))
}

export function sidesOf(
  { opening, closing }: WrittenInputs<'waterfall'>,
  reader: Reader,
  file: string,
  chain: string[] = [],
): [Side, Side] {
  const before = sideOf(
    opening,
    reader,
    file,
    'from' in opening ? closingSideOf(sourceOf(opening.from, reader), reader, chain) : undefined,
  )
  // The loader has held the closing against an opening that is written in place, but could not against one that is taken.
  const [issue] = closingIssues({ date: before.date, ...before.terms }, closing, [])
  if (issue) throw new Problem(failureAt('invalid_manifest', file, undefined, wordIssue(issue)))
  return [before, sideOf(closing, reader, file, before)]
}
