/** Prices changes one after another, so that their effects add up to the whole. A gap's bridge and a golden's diff both do. */

/** The figures before any change, then after each in turn. */
export function alongTheWay<Change, Figures>(changes: Change[], value: (made: Change[]) => Figures): Figures[] {
  return Array.from({ length: changes.length + 1 }, (_, count) => value(changes.slice(0, count)))
}

export const effectsOf = (totals: number[]): number[] => totals.slice(1).map((total, rank) => total - totals[rank])
