import { EPSILON, monthsOn, pieceAt, type Piece } from '../../../model/terms/scale.ts'
import { SPAN } from '../tables.ts'

/** A scale, with the piece of each whole year of service found ahead. A year in which it bends or jumps has none. */
export class YearlyPieces {
  private readonly pieces: Piece[]
  private readonly byYear: (Piece | null)[] = []

  constructor(pieces: Piece[]) {
    this.pieces = pieces
    for (let year = 0, rank = 0; year < SPAN; year++) {
      rank = pieceAt(pieces, year - EPSILON, rank)
      this.byYear.push(rank + 1 < pieces.length && pieces[rank + 1].start < year + 1 ? null : pieces[rank])
    }
  }

  /** The months for a counted service. */
  at(counted: number): number {
    const piece = this.byYear[(counted + EPSILON) | 0]
    return monthsOn(piece === null ? this.pieces[pieceAt(this.pieces, counted)] : piece, counted)
  }
}
