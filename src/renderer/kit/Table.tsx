import './Table.css'
import type { ReactNode } from 'react'

export interface Column<Row> {
  id: string
  header: string
  cell(row: Row): ReactNode
  /** Right-aligned, in tabular digits. */
  isNumeric?: boolean
  /** In pixels. In a `PagedTable` it is the least width, 120 unless given. */
  width?: number
}

interface TableProps<Row> {
  label: string
  columns: Column<Row>[]
  rows: Row[]
  /** A last row, in bold. */
  total?: Row
  /** `strong` for a subtotal; `bad` or `warn` to draw the eye. */
  emphasis?(row: Row): 'strong' | 'bad' | 'warn' | undefined
}

/** For up to a few hundred rows. Past that, take `PagedTable`. */
export function Table<Row>({ label, columns, rows, total, emphasis }: TableProps<Row>): ReactNode {
  const cells = (row: Row): ReactNode =>
    columns.map(({ id, cell, isNumeric }) => (
      <td key={id} className={isNumeric ? 'numeric' : undefined}>
        {cell(row)}
      </td>
    ))
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must be within reach of the keyboard
    <div className="table-frame" tabIndex={columns.length > 6 ? 0 : undefined}>
      <table className="table" aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ id, header, isNumeric, width }) => (
              <th key={id} scope="col" className={isNumeric ? 'numeric' : undefined} style={{ width }}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} data-emphasis={emphasis?.(row)}>
              {cells(row)}
            </tr>
          ))}
          {total && <tr data-emphasis="strong">{cells(total)}</tr>}
        </tbody>
      </table>
    </div>
  )
}
