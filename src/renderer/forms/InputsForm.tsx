/** A calculation and its inputs, for a scenario or an oracle. */
import type { ReactNode } from 'react'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { inputWords, pipelineNotes } from '../../messages/app/inputs.ts'
import { pipelineNames } from '../../messages/terms.ts'
import { yearEndWords } from '../../messages/year-end/next-year.ts'
import type { Pipeline } from '../../model/pipelines.ts'
import { useWords } from '../core/words.ts'
import { Segmented } from '../kit/Select.tsx'
import { NumberInput, optionsOf, SuggestInput, Toggle } from './fields.tsx'
import { More, Panel, Row } from './layout.tsx'
import { Named } from './lists.tsx'
import { Acknowledgements, CensusInput, DateInput, MovementsInput, Photos, PortableInput } from './people.tsx'
import { carriedOver, pipelineOf } from './pipeline.ts'
import { useShapes } from './Shapes.tsx'
import { steady, type Slot } from './slot.ts'
import { Sensitivities } from './terms/Sensitivities.tsx'
import { TermsInput } from './terms/TermsInput.tsx'
import { Assets, Classify, OpeningSource, OtherPayments } from './yearEnd.tsx'

export const Entities = steady(({ slot }: { slot: Slot }): ReactNode => {
  const { t, language } = useWords()
  return (
    <Named slot={slot} noun={keyLabel('entity', language)} add={t(inputWords.addEntity)} initial={{}}>
      {(entity) => (
        <>
          <TermsInput slot={entity.at('basis')} kind="basis" unset={t(inputWords.general)} />
          <TermsInput slot={entity.at('plan')} kind="plan" unset={t(inputWords.general)} />
          <NumberInput slot={entity.at('exchange_rate')} placeholder={t(inputWords.none)} hint={t(inputWords.rateHint)} />
        </>
      )}
    </Named>
  )
})

const currencies = ['XOF', 'XAF', 'EUR', 'MAD', 'TND', 'USD'].map((id) => ({ id, label: id }))

export function CurrencyInput({ slot }: { slot: Slot }): ReactNode {
  return <SuggestInput slot={slot} size="short" options={currencies} />
}

/** `opening` is given for a waterfall's closing, which inherits from it. */
function Valuation({ slot, opening, children }: { slot: Slot; opening?: Slot; children?: ReactNode }): ReactNode {
  const { t } = useWords()
  const entities = slot.at('entities')
  const unset = opening ? t(inputWords.asOpening) : entities.isSet ? t(inputWords.eachEntitys) : undefined
  return (
    <>
      <CensusInput slot={slot.at('census')} />
      <DateInput slot={slot.at('date')} label={t(inputWords.valuationDate)} />
      <TermsInput slot={slot.at('basis')} kind="basis" unset={unset} />
      <TermsInput slot={slot.at('plan')} kind="plan" unset={unset} />
      {children}
      <Row slot={entities} label={t(inputWords.entityTerms)}>
        {opening && (
          <Toggle slot={entities} initial={opening.at('entities').value ?? {}}>
            {t(inputWords.restate)}
          </Toggle>
        )}
        {(!opening || entities.isSet) && <Entities slot={opening ? entities : entities.optional} />}
      </Row>
    </>
  )
}

const Linking = steady(({ slot }: { slot: Slot }): ReactNode => {
  const { t } = useWords()
  return (
    <Panel slot={slot.at('movements')} name={t(inputWords.betweenPhotos)}>
      <MovementsInput slot={slot.at('movements')} />
      <PortableInput slot={slot.at('portable_service')} />
      <Acknowledgements slot={slot.at('acknowledge').optional} />
    </Panel>
  )
})

/** An oracle stands on its own, so only a scenario, which has a `type`, may take its opening from another. */
function Waterfall({ slot, document }: { slot: Slot; document: Slot }): ReactNode {
  const { t, language } = useWords()
  const [opening, closing] = [slot.at('opening'), slot.at('closing')]
  const [assets, classify, payments, sensitivities] = ['assets', 'classify', 'other_payments', 'sensitivities'].map((key) =>
    slot.at(key),
  )
  const side = (own: Slot): ReactNode => (
    <Valuation slot={own} opening={own === closing ? opening : undefined}>
      {own.at('currency').isSet && <CurrencyInput slot={own.at('currency')} />}
    </Valuation>
  )
  return (
    <>
      <Panel slot={opening} name={keyLabel('opening', language)}>
        {document.at('type').isSet ? (
          <OpeningSource slot={opening} own={document.at('id').text}>
            {side(opening)}
          </OpeningSource>
        ) : (
          side(opening)
        )}
      </Panel>
      <Panel slot={closing} name={keyLabel('closing', language)}>
        {side(closing)}
      </Panel>
      <Linking slot={slot} />
      <More slots={[assets, classify, payments, sensitivities]} title={t(yearEndWords.panel)}>
        <Assets slot={assets} />
        <Classify slot={classify.optional} />
        <OtherPayments slot={payments} />
        <Sensitivities slot={sensitivities} />
      </More>
      <More slots={[slot.at('currency')]}>
        <CurrencyInput slot={slot.at('currency')} />
      </More>
    </>
  )
}

function Dbo({ slot }: { slot: Slot }): ReactNode {
  const [currency, sensitivities] = [slot.at('currency'), slot.at('sensitivities')]
  return (
    <>
      <Valuation slot={slot} />
      <More slots={[currency, sensitivities, slot.at('acknowledge')]}>
        <CurrencyInput slot={currency} />
        <Sensitivities slot={sensitivities} />
        <Acknowledgements slot={slot.at('acknowledge').optional} isValuation />
      </More>
    </>
  )
}

const forms: Record<Pipeline, (slot: Slot, document: Slot) => ReactNode> = {
  dbo: (slot) => <Dbo slot={slot} />,
  trajectoires: (slot) => (
    <>
      <Photos slot={slot.at('photos')} />
      <Linking slot={slot} />
    </>
  ),
  waterfall: (slot, document) => <Waterfall slot={slot} document={document} />,
}

/** `document` holds the keys `pipeline` and `inputs`. */
export function InputsForm({ document }: { document: Slot }): ReactNode {
  const { t, language } = useWords()
  const pipeline = pipelineOf(document.value)
  const inputs = document.at('inputs')
  const reshape = useShapes(document.only('pipeline', 'inputs'), pipeline)
  const [flaw] = document.at('pipeline').flaws
  return (
    <>
      <Row slot={document.at('pipeline')}>
        <Segmented
          label={keyLabel('pipeline', language)}
          isLabelHidden
          isDisabled={document.isLocked}
          options={optionsOf(pipelineNames, t)}
          value={pipeline ?? null}
          description={pipeline && t(pipelineNotes[pipeline])}
          error={flaw && t(flaw.text)}
          onChange={(next) => reshape(next, { pipeline: next, inputs: carriedOver(inputs.value, next) })}
        />
      </Row>
      {pipeline && forms[pipeline](inputs, document)}
    </>
  )
}
