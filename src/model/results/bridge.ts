/** Lays out a bridge: a total, the moves from it, and the total that they lead to. */
import { NOISE } from './statement.ts'

export interface BridgeLine {
  label: string
  amount: number
}

export type Bar<Line> = Line & { from: number; to: number; kind: 'total' | 'rise' | 'fall' }

/** Moves are small beside the totals, so the axis starts a little below the lowest level reached. */
export function layOutBridge<Line extends { amount: number }>(lines: Line[]): { bars: Bar<Line>[]; low: number; high: number } {
  const [first, last] = [lines[0], lines.at(-1)!]
  let level = first.amount
  const moves = lines
    .slice(1, -1)
    .map((line): Bar<Line> => ({ ...line, from: level, to: (level += line.amount), kind: line.amount < 0 ? 'fall' : 'rise' }))
  const levels = [first.amount, last.amount, ...moves.map(({ to }) => to)]
  const [least, high] = [Math.min(...levels), Math.max(...levels)]
  const low = least < 0 || high - least < NOISE ? Math.min(least, 0) : Math.max(0, least - (high - least) / 3)
  const end = (line: Line): Bar<Line> => ({ ...line, from: Math.max(low, 0), to: line.amount, kind: 'total' })
  return { bars: [end(first), ...moves, end(last)], low, high }
}
