import type { ReactNode } from 'react'
import { datasetWords, formatNames } from '../../messages/app/datasets.ts'
import { keyLabel, wordPlace } from '../../messages/app/form-keys.ts'
import { answerNames, answerValues, readingWords } from '../../messages/app/reading.ts'
import { fieldNames } from '../../messages/terms.ts'
import { isExtra, type Field } from '../../model/datasets/dataset.ts'
import type { Preview, PreviewColumn } from '../../model/datasets/preview.ts'
import { childOf, listOf, mapOf, textOf, toRaw, without, type Raw, type RawMap } from '../../model/corpus/raw.ts'
import { fold } from '../../model/text.ts'
import { useWords } from '../core/words.ts'
import { ChoiceInput, optionsOf } from '../forms/fields.tsx'
import { Group, More, RemoveButton } from '../forms/layout.tsx'
import type { Slot } from '../forms/slot.ts'
import { Select, type Option } from '../kit/Select.tsx'

const NONE = '/none'
const salaries: Field[] = ['monthly_salary', 'annual_salary']

const namesIn = (raw: Raw | undefined): string[] => listOf(raw).map(textOf)

/** The settings once `field` is read from that column, or from none. A column that is given up is not taken back unasked. */
function withColumn(settings: RawMap, field: Field, next: PreviewColumn | undefined, previous?: PreviewColumn): RawMap {
  const isNext = (name: Raw): boolean => next !== undefined && fold(textOf(name)) === fold(next.reference)
  const rivals = next && salaries.includes(field) ? salaries : [field]
  const others = Object.entries(without(settings.columns, ...rivals)).filter(([, name]) => !isNext(name))
  const columns = Object.fromEntries(next ? [...others, [field, next.reference]] : others)
  const ignore = [...namesIn(settings.ignore).filter((name) => !isNext(name)), ...(!next && previous ? [previous.reference] : [])]
  return {
    ...without(settings, 'columns', 'ignore'),
    ...(Object.keys(columns).length > 0 ? { columns } : {}),
    ...(ignore.length > 0 ? { ignore: toRaw(ignore) } : {}),
  }
}

function Columns({ preview: { fields, columns, kind }, settings }: SettingsProps): ReactNode {
  const { t } = useWords()
  const options: Option[] = columns.map(({ letter, header, reference }) => ({ id: reference, label: `${letter} · ${header}` }))
  const none = { id: NONE, label: t(datasetWords.noColumn) }
  const named = (reference: string | undefined): PreviewColumn | undefined =>
    columns.find((column) => reference !== undefined && fold(column.reference) === fold(reference))
  const written = (field: Field): string[] => namesIn(childOf(settings.map.columns, field))
  const columnOf = (field: Field): PreviewColumn | undefined =>
    named(written(field).at(field === 'id' ? -1 : 0)) ?? columns.find((column) => column.field === field)
  const id = columnOf('id')
  const prefix = written('id').length > 1 ? named(written('id')[0]) : undefined
  const select = ({ field, required }: Preview['fields'][number]): ReactNode => (
    <Select
      key={field}
      label={t(fieldNames[field])}
      isRequired={required}
      isDisabled={settings.isLocked}
      options={required ? options : [none, ...options]}
      value={columnOf(field)?.reference ?? (required ? null : NONE)}
      onChange={(reference) => settings.set(withColumn(settings.map, field, named(reference), columnOf(field)))}
    />
  )
  const extras = fields.filter(({ field }) => isExtra(field))
  return (
    <>
      <div className="reading-fields">
        {fields.filter(({ field }) => !isExtra(field)).map(select)}
        {id && (kind === 'census' || kind === 'movements') && (
          <Select
            label={t(datasetWords.idPrefix)}
            description={t(datasetWords.idPrefixHint)}
            isDisabled={settings.isLocked}
            options={[none, ...options.filter((option) => option.id !== id.reference)]}
            value={prefix?.reference ?? NONE}
            onChange={(reference) =>
              settings
                .at('columns')
                .at('id')
                .set(reference === NONE ? id.reference : [reference, id.reference])
            }
          />
        )}
      </div>
      {extras.length > 0 && (
        <More slots={extras.map(({ field }) => settings.at('columns').at(field))} title={t(readingWords.ifAsked)}>
          <div className="reading-fields">{extras.map(select)}</div>
        </More>
      )}
    </>
  )
}

/** Choices that have no field of their own, each with the button that takes it back. */
function Choices({ settings }: { settings: Slot }): ReactNode {
  const { t, language } = useWords()
  const under = (slot: Slot): Slot[] => Object.keys(mapOf(slot.value)).map((key) => slot.optional.at(key))
  const made = [
    ...under(settings.at('columns')),
    ...under(settings.at('values')).flatMap(under),
    ...['keep', 'blocks', 'currencies'].flatMap((key) => under(settings.at(key))),
    ...['ignore', 'period', 'scale', 'swapped_dates', 'day_early'].map((key) => settings.at(key)),
  ]
  const listed = made.filter(({ isSet }) => isSet)
  if (listed.length === 0) return null
  return (
    <Group title={t(datasetWords.choices)} description={t(datasetWords.choicesNote)}>
      <ul className="plain-list">
        {listed.map((slot) => {
          const [group, field, code] = slot.path
          const answer = answerNames[group as keyof typeof answerNames]
          const name = answer
            ? [t(answer), field].filter(Boolean).join(' · ')
            : code === undefined
              ? wordPlace([field ?? group], language)
              : `${keyLabel(field, language)} ${code}`
          const isWord = ['blocks', 'swapped_dates', 'day_early'].includes(String(group)) && slot.text in answerValues
          const value = isWord ? t(answerValues[slot.text]) : namesIn(slot.value).join(field === 'id' ? ' / ' : ', ')
          return (
            <li key={slot.path.join()} className="row">
              <span>
                <span className="muted">{field === 'id' ? t(fieldNames.id) : name} =</span> {value}
              </span>
              <RemoveButton slot={slot} what={name} />
            </li>
          )
        })}
      </ul>
    </Group>
  )
}

interface SettingsProps {
  preview: Preview
  settings: Slot
}

export function ReadingSettings({ isComparison, ...props }: SettingsProps & { isComparison: boolean }): ReactNode {
  const { t } = useWords()
  const { preview, settings } = props
  const { sheets, rawRows, kind } = preview
  const automatic = t(datasetWords.automatic)
  const isTable = kind === 'mortality' || kind === 'curve'
  const idle = [...(isTable ? ['date_order', 'date_system'] : ['rates']), ...(sheets.length > 0 ? ['encoding'] : [])]
  const formats = Object.keys(formatNames).filter((key) => !idle.includes(key) || settings.at(key).isSet)
  const rows = rawRows.map(({ row, cells }) => ({
    id: String(row),
    label: `${row} · ${cells.filter(Boolean).join(', ').slice(0, 70)}`,
  }))
  const sheetOptions = sheets.map(({ name, hidden }) => ({
    id: name,
    label: name,
    description: hidden ? t(datasetWords.hidden) : undefined,
  }))
  const withFound = (found: string | number | null, slot: Slot): string =>
    found === null || slot.isSet ? automatic : `${automatic} (${found})`
  const [sheet, headerRow] = [settings.at('sheet'), settings.at('header_row')]
  return (
    <>
      {(rawRows.length > 0 || Object.keys(settings.map).length > 0) && (
        <Group title={t(datasetWords.columns)}>
          <div className="reading-fields">
            {(sheets.length > 1 || sheet.isSet) && (
              <ChoiceInput slot={sheet} look="stacked" options={sheetOptions} unset={withFound(preview.sheet, sheet)} />
            )}
            <ChoiceInput slot={headerRow} look="stacked" options={rows} unset={withFound(preview.headerRow, headerRow)} />
          </div>
          {!isComparison && <Columns {...props} />}
          <More slots={formats.map((key) => settings.at(key))} title={t(datasetWords.formats)}>
            <div className="reading-fields">
              {formats.map((key) => (
                <ChoiceInput
                  key={key}
                  slot={settings.at(key)}
                  look="stacked"
                  options={optionsOf(formatNames[key], t)}
                  unset={automatic}
                />
              ))}
            </div>
          </More>
        </Group>
      )}
      <Choices settings={settings} />
    </>
  )
}
