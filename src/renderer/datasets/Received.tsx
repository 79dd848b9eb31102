import type { ReactNode } from 'react'
import { datasetWords } from '../../messages/app/datasets.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { answerNames } from '../../messages/app/reading.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { Preview } from '../../model/datasets/preview.ts'
import { useWords } from '../core/words.ts'
import { Section } from '../kit/Layout.tsx'
import { Tag } from '../kit/Tag.tsx'

const ROWS_UNDER_HEADER = 5
const MOST_COLUMNS = 100

/** The top of the file as its owner sees it, with what each column is read as. */
export function Received({ preview, hasTags }: { preview: Preview; hasTags: boolean }): ReactNode {
  const { t, language } = useWords()
  const { rawRows, headerRow } = preview
  const columns = preview.columns.slice(0, MOST_COLUMNS)
  const header = rawRows.findIndex(({ row }) => row === headerRow)
  return (
    <Section title={t(datasetWords.asReceived)} description={hasTags && t(datasetWords.asReceivedNote)}>
      <div className="table-frame" tabIndex={0} role="group" aria-label={t(datasetWords.asReceived)}>
        <table className="table received">
          <thead>
            <tr>
              <th scope="col" className="numeric">
                {keyLabel('row', language)}
              </th>
              {columns.map(({ letter, field, setting }) => (
                <th key={letter} scope="col">
                  {letter} {hasTags && field && <Tag tone="accent">{t(fieldNames[field])}</Tag>}
                  {hasTags && setting && <Tag tone="accent">{t(answerNames[setting])}</Tag>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rawRows.slice(0, header + 1 + ROWS_UNDER_HEADER).map(({ row, cells }, index) => (
              <tr
                key={row}
                data-emphasis={index === header ? 'strong' : undefined}
                className={index < header ? 'muted' : undefined}
              >
                <td className="numeric muted">{row}</td>
                {index < header ? (
                  <td colSpan={columns.length}>{cells.filter(Boolean).join(' · ')}</td>
                ) : (
                  columns.map(({ letter }, position) => <td key={letter}>{cells[position]}</td>)
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  )
}
