/** The people of a calculation: its censuses, and what happened between them. */
import type { ReactNode } from 'react'
import { anomalyNames, anomalyRules } from '../../messages/anomalies/anomalies.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { formWords } from '../../messages/app/forms.ts'
import { inputWords } from '../../messages/app/inputs.ts'
import { acknowledgeableCodes, acknowledgeableInValuation, subjectOf, type AnomalyCode } from '../../model/results/anomaly.ts'
import type { Raw } from '../../model/corpus/raw.ts'
import { useWords, type Words } from '../core/words.ts'
import type { Option } from '../kit/Select.tsx'
import { FileInput, useFileOptions } from './FileInput.tsx'
import { AnswerInput, ChoiceInput, optionsOf, SourceChoice, TextInput } from './fields.tsx'
import { Panel, Row } from './layout.tsx'
import { Items, Named } from './lists.tsx'
import { RowsTable } from './RowsTable.tsx'
import { useShapes } from './Shapes.tsx'
import { steady, type Slot } from './slot.ts'

const ROWS = '/rows'
const FILES = '/files'
const starts: Record<string, Raw> = { [ROWS]: [{}], [FILES]: { files: { '': '' }, ids: '' } }

function DatasetChoice({ slot, forms, unset }: { slot: Slot; forms: Option[]; unset?: string }): ReactNode {
  const { t } = useWords()
  const files = useFileOptions('datasets')
  const value = Array.isArray(slot.value) ? ROWS : typeof slot.value === 'object' ? FILES : slot.text
  const reshape = useShapes(slot, value)
  return (
    <SourceChoice
      {...{ slot, value, unset }}
      options={[...files, ...forms]}
      hint={files.length === 0 && value === '' && !unset ? t(inputWords.noFiles) : undefined}
      onChange={(id) => reshape(id ?? '', id === ROWS || id === FILES ? starts[id] : id)}
    />
  )
}

export const CensusInput = steady(({ slot }: { slot: Slot }): ReactNode => {
  const { t, language } = useWords()
  const isByEntity = typeof slot.value === 'object' && !Array.isArray(slot.value)
  return (
    <>
      <Row slot={slot} isRequired>
        <DatasetChoice slot={slot} forms={optionsOf({ [ROWS]: inputWords.rowsHere, [FILES]: inputWords.fileEach }, t)} />
        {isByEntity && (
          <Named
            slot={slot.at('files')}
            noun={keyLabel('entity', language)}
            add={t(inputWords.addFile)}
            initial=""
            beside={(file) => <FileInput slot={file} label={keyLabel('file', language)} look="bare" folder="datasets" />}
          />
        )}
      </Row>
      {isByEntity && (
        <ChoiceInput
          slot={slot.at('ids')}
          options={optionsOf({ group: inputWords.groupIds, entity: inputWords.entityIds }, t)}
          isRequired
        />
      )}
      {Array.isArray(slot.value) && (
        <RowsTable slot={slot} kind="census" usual={['id', 'sex', 'birth_date', 'hire_date', 'monthly_salary']} />
      )}
    </>
  )
})

export function DateInput({ slot, label }: { slot: Slot; label?: string }): ReactNode {
  const { t } = useWords()
  return <TextInput slot={slot} label={label} size="short" placeholder={t(inputWords.dateForm)} isRequired isLocal />
}

export const blankPhoto = { census: '', date: '' }

export function Photos({ slot }: { slot: Slot }): ReactNode {
  const { t } = useWords()
  return (
    <Items slot={slot} add={t(inputWords.addPhoto)} initial={blankPhoto}>
      {(photo, index) => (
        <Panel
          slot={photo}
          name={`${t(inputWords.photo)} ${index + 1}`}
          onRemove={slot.list.length > 2 ? () => photo.set(undefined) : undefined}
        >
          <CensusInput slot={photo.at('census')} />
          <DateInput slot={photo.at('date')} />
        </Panel>
      )}
    </Items>
  )
}

export const MovementsInput = steady(({ slot, isRequired }: { slot: Slot; isRequired?: boolean }): ReactNode => {
  const { t } = useWords()
  return (
    <>
      <Row slot={slot}>
        <DatasetChoice
          slot={slot}
          forms={[{ id: ROWS, label: t(inputWords.rowsHere) }]}
          unset={isRequired ? undefined : t(inputWords.none)}
        />
      </Row>
      {Array.isArray(slot.value) && <RowsTable slot={slot} kind="movements" usual={['id', 'date', 'kind', 'paid']} />}
    </>
  )
})

export function PortableInput({ slot, isRequired }: { slot: Slot; isRequired?: boolean }): ReactNode {
  const { t } = useWords()
  return <AnswerInput slot={slot} unset={isRequired ? undefined : t(formWords.unstated)} hint={t(inputWords.portableHint)} />
}

export function anomalyOptions(codes: AnomalyCode[], { t }: Words): Option[] {
  return codes.map((id) => ({ id, label: t(anomalyNames[id]), description: t(anomalyRules[id]) }))
}

export const Acknowledgements = steady(({ slot, isValuation }: { slot: Slot; isValuation?: boolean }): ReactNode => {
  const words = useWords()
  const { t } = words
  const codes = isValuation ? acknowledgeableInValuation : acknowledgeableCodes
  return (
    <Row slot={slot}>
      <Items slot={slot} add={t(inputWords.addAcknowledgement)} initial={{}}>
        {(item, index) => (
          <Panel slot={item} name={`${t(inputWords.acknowledgement)} ${index + 1}`} onRemove={() => item.set(undefined)}>
            <div className="form-line">
              <ChoiceInput slot={item.at('code')} look="stacked" options={anomalyOptions(codes, words)} isRequired />
              {['employee', 'entity', 'category']
                .filter((key) => key === subjectOf(item.at('code').text) || item.at(key).isSet)
                .map((key) => (
                  <TextInput key={key} slot={item.at(key)} look="stacked" size="short" placeholder={t(inputWords.everyone)} />
                ))}
            </div>
            <TextInput slot={item.at('reason')} look="stacked" lines={1} isRequired />
          </Panel>
        )}
      </Items>
    </Row>
  )
})
