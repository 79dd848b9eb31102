import './evidence.css'
import type { ReactNode } from 'react'
import { exportWords as words } from '../../messages/app/evidence.ts'
import { evidenceWords, leftOutFiles } from '../../messages/reports/evidence.ts'
import { privacyWords, wordNames } from '../../messages/reports/privacy.ts'
import { reportWords } from '../../messages/reports/report.ts'
import type { HeldDataset, Inventory } from '../../model/evidence.ts'
import { useWords } from '../core/words.ts'
import { Banner, FileLink } from '../kit/Feedback.tsx'
import { Checkbox } from '../kit/Field.tsx'
import { Stats } from '../kit/Layout.tsx'
import { Table, type Column } from '../kit/Table.tsx'

type Row = Pick<HeldDataset, 'path' | 'rows' | 'columns'> & { isWhole: boolean }

interface Props {
  inventory: Inventory
  originals: boolean
  keepNames: boolean
  onKeepNames: (keep: boolean) => void
}

/** What an export will hold about people, file by file. */
export function PersonalData({ inventory, originals, keepNames, onKeepNames }: Props): ReactNode {
  const { t, number } = useWords()
  const { datasets, unreadable, goldens, inline } = inventory
  const names = { ...inventory.names, kept: originals || keepNames }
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
      {names.count > 0 && (
        <Banner tone={names.kept ? 'warn' : 'neutral'}>
          <span>{t(wordNames(names))}</span>
          {!originals && (
            <Checkbox isSelected={keepNames} onChange={onKeepNames}>
              {t(privacyWords.keepNames)}
            </Checkbox>
          )}
        </Banner>
      )}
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
