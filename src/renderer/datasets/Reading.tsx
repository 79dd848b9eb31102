/** How a file is read: what stands in the way, what comes out, and the choices that settle it. */
import { CircleHelp } from 'lucide-react'
import type { ReactNode } from 'react'
import { codeMeaning, datasetWords, rowsRead, unreadableRows } from '../../messages/app/datasets.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { Preview } from '../../model/datasets/preview.ts'
import type { Survey } from '../../model/datasets/survey.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import type { Slot } from '../forms/slot.ts'
import { Chart } from '../kit/Chart.tsx'
import { Banner } from '../kit/Feedback.tsx'
import { Section } from '../kit/Layout.tsx'
import { Table } from '../kit/Table.tsx'
import { Choices, TypedAnswer } from './Answers.tsx'
import { columnName, readColumns, type Shown } from './cells.tsx'
import { ExcludeRow } from './ExcludeRow.tsx'
import { GroupCategories } from './GroupCategories.tsx'
import { Received } from './Received.tsx'
import { ReadingSettings } from './ReadingSettings.tsx'
import type { Study } from './study.ts'

const SAMPLE = 5

function Status({ survey, study, settings }: ReadingProps): ReactNode {
  const { t } = useWords()
  const { question, failures, size, notes, unknownValues, rawRows } = survey.preview
  const isBehind = study.query.isPlaceholderData
  if (survey.isKept) return <Banner title={size === null ? undefined : t(rowsRead(size))}>{t(datasetWords.kept)}</Banner>
  if (study.kind === 'comparison' && rawRows.length > 0)
    return <Banner action={<ExcludeRow settings={settings} />}>{t(datasetWords.comparisonNote)}</Banner>
  const asked = question && (
    <Banner tone="warn" icon={CircleHelp} title={t(datasetWords.toSettle)}>
      <p>{t(question.text)}</p>
      <TypedAnswer key={question.entry?.name} question={question} settings={settings} isBehind={isBehind} />
      <div className="row wrap answers">
        <Choices choices={question.choices} settings={settings} isBehind={isBehind} />
      </div>
    </Banner>
  )
  if (size === null) {
    return (
      asked ?? (
        <Banner tone="bad" title={t(datasetWords.cannotRead)}>
          {failures.map(({ text }) => t(text)).join(' ')}
        </Banner>
      )
    )
  }
  return (
    <div className="stack">
      {asked}
      {unknownValues.length > 0 && (
        <Banner tone="warn" icon={CircleHelp} title={t(datasetWords.unknownCodes)}>
          {unknownValues.map(({ field, value, count, choices }) => {
            const name = t(codeMeaning(fieldNames[field], value, count))
            return (
              <div key={name} role="group" aria-label={name} className="row wrap answers">
                <span className="code-name">{name}</span>
                <Choices choices={choices} settings={settings} isBehind={isBehind} />
              </div>
            )
          })}
        </Banner>
      )}
      <Banner tone={survey.unreadableRows > 0 ? 'neutral' : 'good'} title={t(rowsRead(size))}>
        {survey.unreadableRows > 0 && <p>{t(unreadableRows(survey.unreadableRows))}</p>}
        {notes.map(({ text }) => (
          <p key={text.en}>{t(text)}</p>
        ))}
      </Banner>
    </div>
  )
}

function Sample({ study, survey }: { study: Study; survey: Survey }): ReactNode {
  const words = useWords()
  const rows = useCall('dataset.rows', { of: study.of, search: '', offset: 0, limit: SAMPLE }, { keepPrevious: true }).data?.rows
  return <Table label={words.t(datasetWords.asRead)} columns={readColumns(survey.fields, words, survey)} rows={rows ?? []} />
}

function RatesRead({ preview: { kind, readRows } }: { preview: Preview }): ReactNode {
  const words = useWords()
  const { t, percent } = words
  const hasWomen = readRows.some(({ cells }) => cells.qy !== undefined)
  const [key, ...values]: Shown[] = kind === 'curve' ? ['term', 'rate'] : hasWomen ? ['age', 'qx', 'qy'] : ['age', 'qx']
  const points = readRows
    .map(({ cells }) => ({ label: Number(cells[key]), values: values.map((value) => Number(cells[value])) }))
    .filter((point) => point.values.every(Number.isFinite))
  const format = (rate: number): string => percent(rate, 4)
  return (
    <div className="rates-read">
      <div className="rates-table" tabIndex={0} role="group" aria-label={t(datasetWords.asRead)}>
        <Table
          label={t(datasetWords.asRead)}
          columns={readColumns([key, ...values], words, { isNumbered: false })}
          rows={readRows}
        />
      </div>
      <Chart
        kind="line"
        label={t(columnName(values[0]))}
        axis={t(columnName(key))}
        series={values.map((value) => ({ name: t(columnName(value)) }))}
        points={points}
        format={format}
        formatTick={format}
      />
    </div>
  )
}

interface ReadingProps {
  survey: Survey
  study: Study
  settings: Slot
}

export function Reading(props: ReadingProps): ReactNode {
  const { t } = useWords()
  const { survey, study, settings } = props
  const { preview, fields } = survey
  const isComparison = study.kind === 'comparison'
  return (
    <>
      <Status {...props} />
      {preview.size !== null && !isComparison && (
        <Section title={t(datasetWords.asRead)}>
          {fields.length > 0 ? <Sample study={study} survey={survey} /> : <RatesRead preview={preview} />}
        </Section>
      )}
      {preview.rawRows.length > 0 && <Received preview={preview} hasTags={!isComparison} />}
      {!survey.isKept && <ReadingSettings preview={preview} settings={settings} isComparison={isComparison} />}
      {!survey.isKept && <GroupCategories categories={survey.summary?.categories ?? []} settings={settings} />}
    </>
  )
}
