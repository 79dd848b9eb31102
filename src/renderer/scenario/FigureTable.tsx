import type { ReactNode } from 'react'
import type { Unit } from '../../model/results/fields.ts'
import { useWords } from '../core/words.ts'
import { CopyButton } from '../kit/CopyButton.tsx'
import { Section } from '../kit/Layout.tsx'
import { Table } from '../kit/Table.tsx'

export interface FigureRow {
  name: string
  values: number[]
  isStrong?: boolean
}

interface FigureTableProps {
  title: string
  description?: string
  /** That of the names, then those of the values. */
  headers: string[]
  rows: FigureRow[]
  /** For each column of values: an amount unless given. */
  units?: Unit[]
  /** In place of those of the units. */
  decimals?: number[]
}

/** Named rows of figures under a heading, ready to be copied. */
export function FigureTable({ title, description, headers, rows, units, decimals }: FigureTableProps): ReactNode {
  const { measure, number } = useWords()
  const columns = headers.map((header, rank) => {
    const digits = decimals?.[rank - 1]
    const worded = (value: number): string =>
      digits === undefined ? measure(value, units?.[rank - 1] ?? 'amount') : number(value, digits, digits)
    const cell = ({ name, values }: FigureRow): string => (rank === 0 ? name : worded(values[rank - 1]))
    return { id: String(rank), header, isNumeric: rank > 0, cell }
  })
  const copy = <CopyButton isCompact headers={headers} rows={rows} cells={({ name, values }) => [name, ...values]} />
  return (
    <Section title={title} description={description} actions={copy}>
      <Table label={title} columns={columns} rows={rows} emphasis={({ isStrong }) => (isStrong ? 'strong' : undefined)} />
    </Section>
  )
}
