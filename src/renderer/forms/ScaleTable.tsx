import type { ReactNode } from 'react'
import { textOf } from '../../model/corpus/raw.ts'
import type { ScaleColumn } from '../../model/datasets/pasted.ts'
import { readNumber } from '../../model/values/values.ts'
import { Grid } from './Grid.tsx'
import { usePairs, type Pair } from './lists.tsx'
import { overlay } from './paste.ts'
import type { Slot } from './slot.ts'

interface ScaleTableProps {
  slot: Slot
  label: string
  headers: [key: string, value: string]
  holds: [key: ScaleColumn, value: ScaleColumn]
  /** Reads one row back in words. `next` is the following key, if there is one. */
  word?(key: number, value: number, next: number | undefined): string
}

function figure(text: string): number {
  const read = readNumber(text.trim())
  return typeof read === 'number' ? read : NaN
}

/** Values by age, service or term. */
export function ScaleTable({ slot, label, headers, holds, word }: ScaleTableProps): ReactNode {
  const { pairs, slots, write } = usePairs(slot)
  const table = pairs.map(([key, value]) => [key, textOf(value)])
  const keys = table.map(([key]) => figure(key))
  const rows = table.map((cells, index) => {
    const [key, value] = cells.map(figure)
    const later = keys.filter((other) => other > key)
    const { flaws } = slots[index]
    const isSound = flaws.length === 0 && !Number.isNaN(key + value)
    return {
      slot: slots[index],
      cells,
      flawed: Number.isNaN(key) || flaws[0]?.code === 'duplicate' ? 0 : 1,
      note: word && (isSound ? word(key, value, later.length > 0 ? Math.min(...later) : undefined) : ''),
    }
  })
  return (
    <Grid
      {...{ slot, label, rows }}
      columns={headers.map((header) => ({ header, isNumeric: true }))}
      onCell={({ row, column }, text) => write(pairs.with(row, pairs[row].with(column, text) as Pair))}
      onAdd={() => write([...pairs, ['', '']])}
      onRemove={(row) => write(pairs.length > 1 ? pairs.toSpliced(row, 1) : [['', '']])}
      targetAt={(column) => ({ kind: 'scale', columns: holds.slice(column) })}
      onPaste={(position, { cells }) => write(overlay(table, 2, cells, position) as Pair[])}
    />
  )
}
