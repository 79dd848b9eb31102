import type { ReactNode } from 'react'
import { tableForms, wordRow, type TableName } from '../../messages/keys/tables.ts'
import { fieldNames } from '../../messages/terms.ts'
import { textOf, type Raw } from '../../model/corpus/raw.ts'
import type { Key } from '../../model/terms/key.ts'
import { parseWith } from '../../model/values/issue.ts'
import type { ScaleColumn } from '../../model/datasets/pasted.ts'
import { readNumber } from '../../model/values/values.ts'
import { useWords } from '../core/words.ts'
import { Grid } from './Grid.tsx'
import { usePairs, type Pair } from './lists.tsx'
import { overlay } from './paste.ts'
import type { Slot } from './slot.ts'

interface ScaleTableProps {
  slot: Slot
  label: string
  form: TableName
  /** The key whose values the table gives. */
  of: Key
  /** Of the values, where their unit does not say enough. */
  header?: string
}

function figure(text: string): number {
  const read = readNumber(text.trim())
  return typeof read === 'number' ? read : NaN
}

/** What a pasted column of values is read as. */
function holding({ unit, schema }: Key): ScaleColumn {
  if (unit !== 'rate') return 'number'
  return ['100%', { 0: '100%' }].some((whole) => parseWith(schema, whole).ok) ? 'share' : 'rate'
}

export const blankTable = (form: TableName): Raw => ({ [tableForms[form].first]: '' })

/** Values by age, service, year, salary or term, each row read back in words. */
export function ScaleTable({ slot, label, form, of, header }: ScaleTableProps): ReactNode {
  const { t, language } = useWords()
  const headers = [t(tableForms[form].header), header ?? t(of.unit === 'rate' ? fieldNames.rate : fieldNames.age)]
  const { pairs, slots, write } = usePairs(slot)
  const table = pairs.map(([key, value]) => [key, textOf(value)])
  const keys = table.map(([key]) => figure(key))
  const rows = table.map((cells, index) => {
    const [key, value] = cells.map(figure)
    const later = keys.filter((other) => other > key)
    const next = later.length > 0 ? Math.min(...later) : undefined
    const row = { start: key, value, next, isFirst: !keys.some((other) => other < key) }
    const { flaws } = slots[index]
    const isSound = flaws.length === 0 && !Number.isNaN(key + value)
    return {
      slot: slots[index],
      cells,
      flawed: Number.isNaN(key) || flaws[0]?.code === 'duplicate' ? 0 : 1,
      note: isSound ? wordRow(form, of.unit, row, language) : '',
    }
  })
  return (
    <Grid
      {...{ slot, label, rows }}
      columns={headers.map((each) => ({ header: each, isNumeric: true, isLocal: true }))}
      onCell={({ row, column }, text) => write(pairs.with(row, pairs[row].with(column, text) as Pair))}
      onAdd={() => write([...pairs, ['', '']])}
      onRemove={(row) => write(pairs.length > 1 ? pairs.toSpliced(row, 1) : [['', '']])}
      targetAt={(column) => ({
        kind: 'scale',
        columns: [form === 'curve' ? ('term' as const) : ('key' as const), holding(of)].slice(column),
      })}
      onPaste={(position, { cells }) => write(overlay(table, 2, cells, position) as Pair[])}
    />
  )
}
