/** Requirements and cited references against the scenarios that answer for them. */
import type { Failure } from '../failure.ts'
import { killsByOrigin, proofs, type ByOrigin, type Outcome, type Proof, type Status } from './outcome.ts'
import type { Heading } from '../corpus/scenario.ts'
import type { Requirement } from '../corpus/corpus.ts'
import { fold } from '../text.ts'

/** `pending`: a scenario that answers for it has no current result. */
export const coverageStates = [...proofs, 'failing', 'uncovered', 'untestable', 'pending'] as const
export type CoverageState = (typeof coverageStates)[number]

/** A scenario, with a null status where it has no current result. */
export interface Witness extends Pick<Heading, 'id' | 'type' | 'reference' | 'covers'> {
  status: Status | null
  proof: Proof | null
  oracle?: Outcome['oracle']
}

interface Covered {
  state: CoverageState
  /** Those that do not pass come first, then the strongest proofs. */
  scenarios: Omit<Witness, 'reference' | 'covers' | 'oracle'>[]
  /** The kills among them that pass. A kill proves its own case, and no more of the text that it cites. */
  kills: ByOrigin
}

export interface RequirementCoverage extends Requirement, Covered {}

export interface ReferenceCoverage extends Covered {
  reference: string
  requirements: string[]
}

export interface Coverage {
  requirements: RequirementCoverage[]
  references: ReferenceCoverage[]
  /** Named in `covers`, and not in the list of requirements. */
  unknown: { id: string; scenarios: string[] }[]
  /** Why the list of requirements cannot be read. */
  failures: Failure[]
  /** No gap and no unknown id, in a corpus whose scenarios all pass. */
  complete: boolean
}

export const isGap = ({ state }: { state: CoverageState }): boolean => state === 'failing' || state === 'uncovered'

/** One failure outweighs any number of passes, and passes never lift a declared limit. */
function covered(witnesses: Witness[], untestable: boolean): Covered {
  const rank = ({ status, proof }: Witness): number => (proof ? proofs.indexOf(proof) : status ? -2 : -1)
  const distinct = [...new Set(witnesses)]
  const kills = killsByOrigin(distinct)
  const scenarios = distinct
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ id, type, status, proof }) => ({ id, type, status, proof }))
  const [first] = scenarios
  if (first?.status && !first.proof) return { state: 'failing', scenarios, kills }
  return { state: untestable ? 'untestable' : first ? (first.proof ?? 'pending') : 'uncovered', scenarios, kills }
}

function groupUnder<T>(items: T[], keysOf: (item: T) => string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (!groups.has(key)) groups.set(key, [])
      groups.get(key)!.push(item)
    }
  }
  return groups
}

const citationKey = (reference: string): string => fold(reference).replaceAll(' ', '')
const readingOrder = new Intl.Collator('fr', { numeric: true })

export function coverageOf(listed: Requirement[], witnesses: Witness[], failures: Failure[] = []): Coverage {
  const covering = groupUnder(witnesses, ({ covers }) => covers)
  const citing = groupUnder(witnesses, ({ reference }) => reference.map(citationKey))
  const resting = groupUnder(listed, ({ reference }) => reference.map(citationKey))
  const requirements = listed.map((one) => ({ ...one, ...covered(covering.get(one.id) ?? [], one.untestable !== undefined) }))

  const cited = [...listed, ...witnesses].flatMap(({ reference }) => reference)
  const references = [...groupUnder(cited, (reference) => [citationKey(reference)])]
    .map(([key, [reference]]): ReferenceCoverage => {
      const own = resting.get(key) ?? []
      // A text that no scenario cites is answered for by the scenarios of the requirements drawn from it.
      const answering = citing.get(key) ?? own.flatMap(({ id }) => covering.get(id) ?? [])
      const untestable = !citing.has(key) && own.every((requirement) => requirement.untestable)
      return { reference, requirements: own.map(({ id }) => id), ...covered(answering, untestable) }
    })
    .toSorted((a, b) => readingOrder.compare(a.reference, b.reference))

  const known = new Set(listed.map(({ id }) => id))
  const unknown = [...covering]
    .filter(([id]) => failures.length === 0 && !known.has(id))
    .map(([id, naming]) => ({ id, scenarios: naming.map((witness) => witness.id) }))
  const allPass = witnesses.length > 0 && witnesses.every(({ status }) => status === 'passed')
  const complete = allPass && failures.length + unknown.length === 0 && ![...requirements, ...references].some(isGap)
  return { requirements, references, unknown, failures, complete }
}

export function countStates(items: { state: CoverageState }[]): Record<CoverageState, number> {
  const counts = coverageStates.map((state) => [state, items.filter((item) => item.state === state).length])
  return Object.fromEntries(counts) as Record<CoverageState, number>
}
