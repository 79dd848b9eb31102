import type { ReactNode } from 'react'
import { employeeCount, scenarioWords as words } from '../../messages/app/scenario.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { Range, Sort } from '../../model/ipc/call.ts'
import type { EmployeePage, EmployeeQuery, EmployeeRow } from '../../model/ipc/results.ts'
import { unitAt } from '../../model/results/fields.ts'
import type { Cell } from '../../model/results/table.ts'
import type { Copied } from '../core/clipboard.ts'
import { call } from '../core/ipc.ts'
import { useKept } from '../core/kept.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import { useSettled } from '../core/settled.ts'
import { useWords } from '../core/words.ts'
import { CopyButton } from '../kit/CopyButton.tsx'
import { SearchField } from '../kit/Field.tsx'
import { PagedTable } from '../kit/PagedTable.tsx'

export interface EmployeeColumn {
  /** A column of the result's table. */
  id: string
  header: string
  /** Numbers are shown with the decimals of their unit. `gap` adds their sign. */
  kind: 'text' | 'number' | 'gap'
  width?: number
  /** Turns a code or a list of events into words. */
  word?(cell: Cell): string
}

interface EmployeeTableProps {
  query: Pick<EmployeeQuery, 'id' | 'table' | 'entity' | 'line' | 'having'>
  label: string
  /** Those after the employee's id. */
  columns: EmployeeColumn[]
  firstSort?: Sort
  /** Beside the search field. */
  filters?: ReactNode
}

/** One of a scenario's tables of employees, whatever its size. Each row opens on that employee's trace. */
export function EmployeeTable({ query, label, columns, firstSort, filters }: EmployeeTableProps): ReactNode {
  const { t, amount, measure, signed, entity } = useWords()
  const place = `${query.table} ${query.id} ${query.line}`
  const [search, setSearch] = useKept(`search ${place}`, '')
  const [sort, setSort] = useKept(`sort ${place}`, firstSort)
  const view = { ...query, sort, search: useSettled(search) }
  const load = (range: Range): Promise<EmployeePage> => call('scenario.employees', { ...view, ...range })
  const summary = useCall('scenario.employees', { ...view, offset: 0, limit: 0 }, { follows: 'results', keepPrevious: true }).data

  const value = ({ id, word }: EmployeeColumn, { cells }: EmployeeRow): Copied =>
    word ? word(cells[id]) : id === 'entity' ? entity(String(cells[id] ?? '')) : (cells[id] as Copied)
  const shown = (column: EmployeeColumn, row: EmployeeRow): ReactNode => {
    const cell = value(column, row)
    const unit = unitAt([column.id.split('.')[0]])
    return typeof cell === 'number' ? (
      column.kind === 'gap' && unit === 'amount' ? (
        signed(cell)
      ) : (
        measure(cell, unit)
      )
    ) : (
      <span title={cell ?? ''}>{cell}</span>
    )
  }
  return (
    <>
      <div className="row wrap">
        <SearchField label={t(words.searchEmployees)} value={search} onChange={setSearch} />
        {filters}
        <span className="grow numeric muted" role="status">
          {summary && t(employeeCount(summary.total))}
          {typeof summary?.sum === 'number' && ` · ${amount(summary.sum)}`}
        </span>
        <CopyButton
          headers={[t(fieldNames.id), ...columns.map(({ header }) => header)]}
          rows={load}
          cells={(row) => [row.id, ...columns.map((column) => value(column, row))]}
        />
      </div>
      <PagedTable
        label={label}
        source={{ key: ['employees', view], follows: 'results', load }}
        sort={sort}
        onSort={setSort}
        onOpen={({ id }) => void navigate({ screen: 'trace', id: query.id, employee: id })}
        columns={[
          { id: 'id', header: t(fieldNames.id), width: 104, isSortable: true, cell: ({ id }) => <span title={id}>{id}</span> },
          ...columns.map((column) => ({
            ...column,
            isSortable: true,
            isNumeric: column.kind !== 'text',
            cell: (row: EmployeeRow) => shown(column, row),
          })),
        ]}
      />
    </>
  )
}
