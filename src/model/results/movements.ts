/** One movement, as the `movements` column of a result's inputs records it. */
export interface RecordedMovement {
  date: string
  kind: string
  details: [field: string, value: string][]
}

/** Reads `2025-06-30 retirement paid=1500000; …`, a form that goldens store. */
export function recordedMovements(cell: string): RecordedMovement[] {
  return cell.split(/; (?=\d{4}-\d\d-\d\d )/).map((movement) => {
    const [head, ...details] = movement.split(/ (?=[a-z_]+=)/)
    const [date, kind = ''] = head.split(' ')
    return { date, kind, details: details.map((detail) => detail.split(/=(.*)/s, 2) as [string, string]) }
  })
}
