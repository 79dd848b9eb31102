import { useState, type ReactNode } from 'react'
import { wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { datasetWords, rowNotRead } from '../../messages/app/datasets.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import type { Surveyed } from '../../model/ipc/authoring.ts'
import type { Survey, SurveyedRow } from '../../model/datasets/survey.ts'
import { call } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner } from '../kit/Feedback.tsx'
import { SearchField } from '../kit/Field.tsx'
import { Pane } from '../kit/Layout.tsx'
import { PagedTable } from '../kit/PagedTable.tsx'
import { StatusIcon } from '../kit/Tag.tsx'
import { readColumns } from './cells.tsx'

interface RowsProps {
  of: Surveyed
  survey: Survey
  /** The row to bring into sight, as Excel numbers it. */
  row?: number
  onMend?(row: number): void
}

export function Rows({ of, survey, row, onMend }: RowsProps): ReactNode {
  const words = useWords()
  const { t, language } = words
  const [search, setSearch] = useState('')
  const sought = useCall('dataset.row', { of, row: row ?? 0 }, { enabled: row !== undefined, keepPrevious: true }).data
  const [number, ...columns] = readColumns(survey.fields, words, survey)
  const marked = (read: SurveyedRow): ReactNode => (
    <span className="row row-number">
      {read.mark && <StatusIcon state={read.mark === 'bad' ? 'error' : 'warning'} />}
      {number.cell(read)}
    </span>
  )
  return (
    <Pane layout="fill">
      {row !== undefined && sought === null && <Banner>{t(rowNotRead(row))}</Banner>}
      {row !== undefined && sought && sought.anomalies.length > 0 && (
        <Banner
          tone={sought.read.mark ?? 'neutral'}
          title={`${keyLabel('row', language)} ${row}`}
          action={onMend && <Button onPress={() => onMend(row)}>{t(datasetWords.mendRow)}</Button>}
        >
          {sought.anomalies.map((anomaly) => wordAnomaly(anomaly, language)).join(' ')}
        </Banner>
      )}
      <div className="row">
        <SearchField label={t(datasetWords.findEmployee)} value={search} onChange={setSearch} />
        {onMend && <span className="muted small">{t(datasetWords.rowHint)}</span>}
      </div>
      <PagedTable<SurveyedRow>
        label={t(datasetWords.rowsTab)}
        columns={[{ ...number, width: 88, grow: 0, cell: marked }, ...columns]}
        source={{ key: ['dataset.rows', of, search], load: (range) => call('dataset.rows', { of, search, ...range }) }}
        reveal={search === '' ? sought?.index : undefined}
        emphasis={({ mark }) => mark}
        onOpen={onMend && ((read) => onMend(read.row))}
      />
    </Pane>
  )
}
