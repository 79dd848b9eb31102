/** Holds what an archive recorded against what was just worked out. The recorded side may be any JSON. */
import { REPLAY_TOLERANCE, type Discrepancy } from '../../model/evidence.ts'
import { about, type Pipeline } from '../../model/pipelines.ts'
import { keysWhere, waterfallFields } from '../../model/results/fields.ts'
import type { Some } from '../../model/results/outcome.ts'
import type { Text } from '../../model/text.ts'

const MOST_KEPT = 100

/** The rounding that the figures of one total, or of one employee, carry however small they are themselves. */
export type Noise = (figure: (field: string) => unknown) => number

/** A waterfall's lines are differences of its balances, which are large. */
export function noiseOf(pipeline: Pipeline): Noise {
  const balances = keysWhere(waterfallFields, { role: 'balance' }).filter((field) => field in about(pipeline).fields)
  return (figure) => 1e-12 * balances.reduce((largest, field) => Math.max(largest, Number(figure(field)) || 0), 0)
}

export function agree(archived: unknown, replayed: unknown, noise: number): boolean {
  if (typeof archived !== 'number' || typeof replayed !== 'number') return (archived ?? null) === (replayed ?? null)
  return Math.abs(archived - replayed) <= REPLAY_TOLERANCE * Math.abs(replayed) + noise
}

const isGroup = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

function shown(value: unknown): string | number | null {
  if (value === undefined || value === null) return null
  return typeof value === 'number' ? value : (typeof value === 'string' ? value : JSON.stringify(value)).slice(0, 120)
}

export class Discrepancies implements Some<Discrepancy> {
  count = 0
  readonly first: Discrepancy[] = []

  add(subject: string, path: string[], archived: unknown, replayed: unknown, refusal?: Text): void {
    if (this.count++ < MOST_KEPT)
      this.first.push({ subject, path, archived: shown(archived), replayed: shown(replayed), ...(refusal && { refusal }) })
  }

  include({ count, first }: Some<Discrepancy>): void {
    this.count += count
    this.first.push(...first.slice(0, MOST_KEPT - this.first.length))
  }

  compare(subject: string, path: string[], archived: unknown, replayed: unknown, noiseIn: Noise = () => 0, noise = 0): void {
    if (!isGroup(archived) || !isGroup(replayed)) {
      if (!agree(archived, replayed, noise)) this.add(subject, path, archived, replayed)
      return
    }
    const ownNoise = noiseIn((field) => replayed[field])
    const [before, after] = [archived, replayed].map((group) => new Map(Object.entries(group)))
    for (const key of new Set([...before.keys(), ...after.keys()])) {
      this.compare(subject, [...path, key], before.get(key), after.get(key), noiseIn, ownNoise)
    }
  }
}
