/** The inputs of a waterfall that a year-end adds: where it opens from, its assets and its judgements. */
import type { ReactNode } from 'react'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { inputWords } from '../../messages/app/inputs.ts'
import { namesIn } from '../../messages/terms.ts'
import { fundNames, judgementNames, judgements, takenFrom } from '../../messages/year-end/names.ts'
import { yearEndWords as words } from '../../messages/year-end/next-year.ts'
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import { usualClassification } from '../../model/pipelines.ts'
import { namesOf, type Option } from '../../model/terms/key.ts'
import { useWords } from '../core/words.ts'
import { ChoiceInput, NumberInput, optionsOf, SourceChoice, type ChoiceProps } from './fields.tsx'
import { useInventory } from './inventory.tsx'
import { Row } from './layout.tsx'
import { Named } from './lists.tsx'
import { Shapes, useShapes } from './Shapes.tsx'
import type { Held, Slot } from './slot.ts'

/** `children` are the fields of an opening that is written in place. `own` is the id of the scenario being edited. */
export function OpeningSource({ slot, own, children }: { slot: Slot; own: string; children: ReactNode }): ReactNode {
  const { t } = useWords()
  const from = slot.at('from')
  const reshape = useShapes(slot, from.text)
  const options = useInventory()
    .closings.filter(({ id }) => id.split('/')[0] !== own)
    .map(({ id, title }) => ({ id, label: id, description: title }))
  return (
    <>
      {(from.isSet || options.length > 0) && (
        <Row slot={from} label={t(takenFrom)}>
          <SourceChoice
            slot={from}
            label={t(takenFrom)}
            options={options}
            unset={t(words.writtenHere)}
            hint={from.isSet ? t(words.fromHint) : undefined}
            value={from.text}
            onChange={(id) => reshape(id ?? '', id ? { from: id } : {})}
          />
        </Row>
      )}
      {!from.isSet && children}
    </>
  )
}

function Judgement({ choices, ...props }: Omit<ChoiceProps, 'options'> & { choices: Record<string, Option> }): ReactNode {
  const { t } = useWords()
  const chosen = Object.entries(choices).find(([id]) => id === props.slot.text)?.[1]
  return <ChoiceInput {...props} size="long" options={optionsOf(namesIn(choices), t)} hint={chosen && t(chosen.note)} />
}

/** The usual choice is written only in a case, where it may undo the scenario's. */
export function Classify({ slot, isOverride }: { slot: Slot; isOverride?: boolean }): ReactNode {
  const { t } = useWords()
  return namesOf(judgementNames).map((key) => {
    const usual = usualClassification[key]
    const choice = slot.at(key).through(
      (value) => (value === usual && !isOverride ? undefined : value),
      (value) => value ?? usual,
    )
    return <Judgement key={key} slot={choice} label={t(judgementNames[key])} choices={judgements[key]} />
  })
}

export function OtherPayments({ slot, isRequired }: { slot: Slot; isRequired?: boolean }): ReactNode {
  const { t } = useWords()
  return <Judgement slot={slot} choices={judgements.other_payments} unset={isRequired ? undefined : t(words.askFirst)} />
}

function Fund({ slot }: { slot: Slot }): ReactNode {
  const { t } = useWords()
  return (
    <div className="form-line wrap">
      {namesOf(fundNames).map((key) => (
        <NumberInput key={key} slot={slot.at(key)} label={t(fundNames[key])} look="stacked" size="medium" isRequired />
      ))}
    </div>
  )
}

export function Assets({ slot }: { slot: Slot }): ReactNode {
  const { t, language } = useWords()
  const shape = !slot.isSet ? 'none' : Object.keys(slot.map).join() === ONLY_ENTITY ? 'one' : 'each'
  const shapes: { id: string; label: string; initial: Held }[] = [
    { id: 'none', label: t(words.noAssets), initial: undefined },
    { id: 'one', label: t(words.oneFund), initial: { [ONLY_ENTITY]: {} } },
    { id: 'each', label: t(words.fundEach), initial: { '': {} } },
  ]
  return (
    <Row slot={slot}>
      <Shapes slot={slot} shape={shape} shapes={shapes} />
      {slot.isSet && <p className="muted small">{t(words.fundHint)}</p>}
      {shape === 'one' && <Fund slot={slot.at(ONLY_ENTITY)} />}
      {shape === 'each' && (
        <Named slot={slot} noun={keyLabel('entity', language)} add={t(inputWords.addEntity)} initial={{}}>
          {(fund) => <Fund slot={fund} />}
        </Named>
      )}
    </Row>
  )
}
