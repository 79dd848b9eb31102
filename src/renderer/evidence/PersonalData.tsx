import './evidence.css'
import type { ReactNode } from 'react'
import { exportWords as words } from '../../messages/app/evidence.ts'
import { evidenceWords, leftOutFiles } from '../../messages/reports/evidence.ts'
import { reportWords } from '../../messages/reports/report.ts'
import type { HeldDataset, Inventory } from '../../model/evidence.ts'
import { useWords } from '../core/words.ts'
import { Banner, FileLink } from '../kit/Feedback.tsx'
import { Stats } from '../kit/Layout.tsx'
import { Table, type Column } from '../kit/Table.tsx'

type Row = Pick<HeldDataset, 'path' | 'rows' | 'columns'> & { isWhole: boolean }

/** What an export will hold about people, file by file. */
export function PersonalData({ inventory, originals }: { inventory: Inventory; originals: boolean }): ReactNode {
  const { t, number } = useWords()
  const { datasets, unreadable, goldens, inline } = inventory
  const rows: Row[] = [
    ...(originals ? unreadable.map((path) => ({ path, rows: null, columns: [], isWhole: true })) : []),
    ...datasets.flatMap((dataset) =>
      dataset.rows === null ? [] : [{ ...dataset, isWhole: originals && dataset.sha256 !== null }],
    ),
  ].toSorted((a, b) => (b.rows ?? Infinity) - (a.rows ?? Infinity))
  const columns: Column<Row>[] = [
    { id: 'path', header: t(reportWords.file), cell: ({ path }) => <FileLink file={path} /> },
    {
      id: 'columns',
      header: t(words.columnsHeld),
      cell: (row) => (row.isWhole ? <strong>{t(words.allColumns)}</strong> : row.columns.join(', ')),
    },
    { id: 'rows', header: t(reportWords.rows), isNumeric: true, cell: (row) => row.rows !== null && number(row.rows) },
  ]
  return (
    <>
      {originals && <Banner tone="warn">{t(evidenceWords.withOriginals)}</Banner>}
      {!originals && unreadable.length > 0 && <Banner tone="warn">{t(leftOutFiles(unreadable))}</Banner>}
      <Stats
        stats={[
          { label: t(words.peopleFiles), value: number(rows.length) },
          { label: t(reportWords.rows), value: number(rows.reduce((sum, row) => sum + (row.rows ?? 0), 0)) },
          { label: t(words.goldens), value: number(goldens) },
          { label: t(words.inline), value: number(inline) },
        ]}
      />
      {rows.length > 0 && <Table label={t(words.personal)} columns={columns} rows={rows} />}
    </>
  )
}
