import type { ReactNode } from 'react'
import { editorWords } from '../../messages/app/editor.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { inputWords } from '../../messages/app/inputs.ts'
import { childOf, type Raw } from '../../model/corpus/raw.ts'
import { about, type Pipeline } from '../../model/pipelines.ts'
import { useWords, type Words } from '../core/words.ts'
import { assumptionOverrides, BasisCategories } from '../forms/terms/BasisForm.tsx'
import type { Draft } from '../forms/draft.ts'
import { TextInput, Toggle } from '../forms/fields.tsx'
import { CurrencyInput, Entities } from '../forms/InputsForm.tsx'
import { Panel, Problems, Row } from '../forms/layout.tsx'
import { Items, Overrides, type Override } from '../forms/lists.tsx'
import { Acknowledgements, blankPhoto, CensusInput, DateInput, MovementsInput, Photos, PortableInput } from '../forms/people.tsx'
import type { Held, Slot } from '../forms/slot.ts'
import { Sensitivities } from '../forms/terms/Sensitivities.tsx'
import { TermsInput } from '../forms/terms/TermsInput.tsx'
import { Assets, Classify, OtherPayments } from '../forms/yearEnd.tsx'
import { ExpectForm } from './ExpectForm.tsx'

const fields: Record<string, [blank: Raw, field: Override['field']]> = {
  census: ['', (slot) => <CensusInput slot={slot} />],
  date: ['', (slot) => <DateInput slot={slot} />],
  plan: ['', (slot) => <TermsInput slot={slot} kind="plan" />],
  entities: [
    { '': {} },
    (slot) => (
      <Row slot={slot}>
        <Entities slot={slot} />
      </Row>
    ),
  ],
  currency: ['', (slot) => <CurrencyInput slot={slot} />],
  sensitivities: ['true', (slot) => <Sensitivities slot={slot} isOverride />],
  photos: [[blankPhoto, blankPhoto], (slot) => <Photos slot={slot} />],
  movements: ['', (slot) => <MovementsInput slot={slot} isRequired />],
  portable_service: ['', (slot) => <PortableInput slot={slot} isRequired />],
  assets: [{ '': {} }, (slot) => <Assets slot={slot} />],
  classify: [{ attribution: 'plan' }, (slot) => <Classify slot={slot} isOverride />],
  other_payments: ['', (slot) => <OtherPayments slot={slot} isRequired />],
  acknowledge: [[{}], (slot) => <Acknowledgements slot={slot} />],
}

const linkingKeys = ['movements', 'portable_service', 'acknowledge']
const yearEndKeys = ['assets', 'classify', 'other_payments', 'sensitivities']

/** Each starts as the scenario's own. */
function inputOverrides(inputs: Slot, shared: Held, keys: string[], { language }: Words): Override[] {
  return keys.map((key) => ({
    slot: inputs.at(key),
    label: keyLabel(key, language),
    initial: childOf(shared, key) ?? fields[key][0],
    field: fields[key][1],
  }))
}

/** A case replaces either some assumptions, in every basis of the scenario, or the basis whole. */
function basisOverrides(inputs: Slot, words: Words): Override[] {
  const basis = inputs.at('basis').optional
  const label = words.t(editorWords.wholeBasis)
  const whole: Override = {
    slot: basis,
    label,
    initial: '',
    field: (slot) => <TermsInput slot={slot} kind="basis" label={label} isFileOnly />,
  }
  if (typeof basis.value === 'string') return [whole]
  const categories: Override = {
    slot: basis.at('categories'),
    label: keyLabel('categories', words.language),
    initial: { '': {} },
    field: (slot) => <BasisCategories slot={slot} />,
  }
  return [...assumptionOverrides(basis, words), categories, ...(basis.isSet ? [] : [whole])]
}

function CaseInputs({ slot, shared, pipeline }: { slot: Slot; shared: Held; pipeline: Pipeline }): ReactNode {
  const words = useWords()
  const { t, language } = words
  const valuation = (inputs: Slot, own: Held, more: string[]): ReactNode => (
    <Overrides
      add={t(editorWords.change)}
      overrides={[
        ...basisOverrides(inputs, words),
        ...inputOverrides(inputs, own, ['census', 'date', 'plan', 'entities', ...more], words),
      ]}
    />
  )
  const { links, values, sides } = about(pipeline)
  if (!links) return valuation(slot, shared, ['currency', 'sensitivities', 'acknowledge'])
  if (!values) {
    return <Overrides add={t(editorWords.change)} overrides={inputOverrides(slot, shared, ['photos', ...linkingKeys], words)} />
  }
  return (
    <>
      {sides.map((side) => (
        <Panel key={side} slot={slot.at(side)} name={keyLabel(side, language)}>
          {valuation(slot.at(side).optional, childOf(shared, side), [])}
        </Panel>
      ))}
      <Panel slot={slot.at('movements')} name={t(inputWords.betweenPhotos)}>
        <Overrides
          add={t(editorWords.changeLinking)}
          overrides={inputOverrides(slot, shared, [...linkingKeys, ...yearEndKeys], words)}
        />
      </Panel>
    </>
  )
}

export function Cases({ draft, pipeline }: { draft: Draft; pipeline: Pipeline }): ReactNode {
  const { t } = useWords()
  const { root } = draft
  return (
    <Items slot={root.at('cases').optional} add={t(editorWords.addCase)} initial={{}}>
      {(item, index) => {
        const header = (
          <div className="form-line grow">
            <TextInput slot={item.at('name')} label={t(editorWords.caseName)} look="stacked" size="medium" isRequired />
            <TextInput slot={item.at('title')} label={t(editorWords.caseTitle)} look="stacked" />
          </div>
        )
        return (
          <Panel slot={item} name={`${t(editorWords.case)} ${index + 1}`} header={header} onRemove={() => item.set(undefined)}>
            <CaseInputs slot={item.at('inputs').optional} shared={root.map.inputs} pipeline={pipeline} />
            <Problems slot={item.at('inputs')} />
            <Toggle slot={item.at('expect')} initial={root.map.expect ?? {}}>
              {t(editorWords.ownExpectations)}
            </Toggle>
            {item.at('expect').isSet && (
              <ExpectForm slot={item.at('expect')} draft={draft} pipeline={pipeline} caseIndex={index} />
            )}
          </Panel>
        )
      }}
    </Items>
  )
}
