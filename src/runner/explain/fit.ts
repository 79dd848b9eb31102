/** How well our figures fit theirs, employee by employee. A few people with other data must count for little. */

/** One list of figures for each compared column, with one figure for each employee. */
export type Columns = Float64Array[]

/** No two programs agree more closely than this. */
const PRECISION = 1e-9
/** Gaps below this part of the lower quartile of a column's gaps count alike, so that fitting a few people closely gains nothing. */
const GRAIN = 0.6
const REWEIGHTINGS = 4

/** The power of ten to which a column's figures were rounded. 0 where they were not. */
export function roundingOf(figures: Float64Array): number {
  for (let power = 3; power >= -6; power--) {
    const unit = 10 ** power
    if (figures.every((figure) => Math.abs(figure / unit - Math.round(figure / unit)) < 1e-4)) return unit
  }
  return 0
}

/** Gaussian elimination on rows that end with their right-hand side. The equations are positive definite. */
function solveLinear(rows: number[][]): number[] {
  rows.forEach((pivot, rank) => {
    for (const row of rows) {
      const ratio = row === pivot ? 0 : row[rank] / pivot[rank]
      pivot.forEach((value, column) => (row[column] -= ratio * value))
    }
  })
  return rows.map((row, rank) => row[rows.length] / row[rank])
}

/** Their figures for some employees. Gaps are relative, and stand one column after another. */
export class Target {
  readonly size: number
  private readonly theirs: Columns
  private readonly roundings: number[]
  /** The gap that rounding alone may leave on each figure. */
  private readonly floors: Float64Array

  constructor(theirs: Columns, roundings: number[]) {
    this.size = theirs[0].length
    this.theirs = theirs
    this.roundings = roundings
    this.floors = this.eachFigure(
      (column, row) => PRECISION + (theirs[column][row] && roundings[column] / 2 / Math.abs(theirs[column][row])),
    )
  }

  /** Close to ln(ours / theirs), but within ±2 even where one of them is 0. What is no number is as far off as can be. */
  gaps(ours: Columns): Float64Array {
    const { theirs, roundings } = this
    return this.eachFigure((column, row) => {
      const [mine, other] = [ours[column][row], theirs[column][row]]
      if (other === 0 && Math.abs(mine) <= roundings[column] / 2) return 0
      const gap = (2 * (mine - other)) / (Math.abs(mine) + Math.abs(other))
      return Number.isNaN(gap) ? 2 : gap
    })
  }

  /** Whether an employee's figures are theirs but for rounding, or for `times` that. */
  isReproduced(gaps: Float64Array, row: number, times = 1): boolean {
    for (let at = row; at < gaps.length; at += this.size) if (Math.abs(gaps[at]) > 2 * times * this.floors[at]) return false
    return true
  }

  /** The relative gap that rounding alone may leave on the most precise of an employee's figures. */
  roundingAt(row: number): number {
    return Math.min(...this.theirs.map((_, column) => this.floors[column * this.size + row]))
  }

  /** The size of an employee's largest gap. */
  worstOf(gaps: Float64Array, row: number): number {
    let worst = 0
    for (let at = row; at < gaps.length; at += this.size) worst = Math.max(worst, Math.abs(gaps[at]))
    return worst
  }

  reproduced(gaps: Float64Array, times = 1): number {
    let count = 0
    for (let row = 0; row < this.size; row++) if (this.isReproduced(gaps, row, times)) count++
    return count
  }

  /** For each column, the mean logarithm of its gaps: it falls by ln 2 where they all halve. */
  losses(gaps: Float64Array): number[] {
    const spreads = this.spreads(gaps)
    return this.theirs.map((_, column) => {
      let total = 0
      for (let at = column * this.size; at < (column + 1) * this.size; at++) total += Math.log(spreads[at])
      return total / 2 / this.size
    })
  }

  loss(gaps: Float64Array): number {
    return this.losses(gaps).reduce((total, loss) => total + loss, 0) / this.theirs.length
  }

  /**
   * The moves of some numbers that best close the gaps, given each number's slopes, and the gaps that would be left. It is least
   * squares, weighted again and again so that large gaps lose their say. `damping` holds back moves that offset each other.
   */
  regress(gaps: Float64Array, slopes: Float64Array[], damping = 0): { moves: number[]; left: Float64Array } {
    let [moves, left] = [slopes.map(() => 0), gaps]
    for (let round = 0; round < REWEIGHTINGS && slopes.length > 0; round++) {
      const spreads = this.spreads(left)
      const product = (a: Float64Array, b: Float64Array): number => {
        let total = 0
        for (let at = 0; at < a.length; at++) total += (a[at] * b[at]) / spreads[at]
        return total
      }
      // A little more on the diagonal settles two numbers that do the same, and one that does nothing.
      const rows = slopes.map((own) => [
        ...slopes.map((other) => product(own, other) * (own === other ? 1 + 1e-9 + damping : 1) + (own === other ? 1e-9 : 0)),
        -product(own, gaps),
      ])
      moves = solveLinear(rows)
      left = gaps.slice()
      for (let rank = 0; rank < slopes.length; rank++)
        for (let at = 0; at < left.length; at++) left[at] += moves[rank] * slopes[rank][at]
    }
    return { moves, left }
  }

  /** The square of each gap, kept above its floor and its column's grain. */
  private spreads(gaps: Float64Array): Float64Array {
    const { size, floors, theirs } = this
    const spreads = new Float64Array(gaps.length)
    theirs.forEach((figures, column) => {
      const sizes = spreads.subarray(column * size, (column + 1) * size)
      let count = 0
      for (let row = 0; row < size; row++) if (figures[row] !== 0) sizes[count++] = Math.abs(gaps[column * size + row])
      const grain = count === 0 ? 0 : GRAIN * sizes.subarray(0, count).sort()[count >> 2]
      for (let at = column * size; at < (column + 1) * size; at++) spreads[at] = gaps[at] ** 2 + floors[at] ** 2 + grain ** 2
    })
    return spreads
  }

  private eachFigure(figure: (column: number, row: number) => number): Float64Array {
    const figures = new Float64Array(this.theirs.length * this.size)
    for (let column = 0, at = 0; column < this.theirs.length; column++) {
      for (let row = 0; row < this.size; row++) figures[at++] = figure(column, row)
    }
    return figures
  }
}
