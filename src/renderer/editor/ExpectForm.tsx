import type { ReactNode } from 'react'
import { expectWords } from '../../messages/app/editor.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { inputWords } from '../../messages/app/inputs.ts'
import { severityNames } from '../../messages/terms.ts'
import {
  acknowledgeableCodes,
  anomalyCodes,
  anomalySeverities,
  censusAnomalies,
  type AnomalyCode,
} from '../../model/results/anomaly.ts'
import { about, type Pipeline } from '../../model/pipelines.ts'
import { useWords } from '../core/words.ts'
import { Assertions } from '../forms/Assertions.tsx'
import type { Draft } from '../forms/draft.ts'
import { ChoiceInput, NumberInput, optionsOf, TextInput, Toggle } from '../forms/fields.tsx'
import { More, Panel, Problems, Row } from '../forms/layout.tsx'
import { Items, Texts } from '../forms/lists.tsx'
import { anomalyOptions } from '../forms/people.tsx'
import type { Slot } from '../forms/slot.ts'
import { CompareForm, Tolerance } from './CompareForm.tsx'
import { ReportedForm } from './ReportedForm.tsx'
import { blankGolden } from './starts.ts'
import { OtherPayments } from '../forms/yearEnd.tsx'
import { Trial, useTrial } from './Trial.tsx'

function ExpectedAnomalies({ slot, codes }: { slot: Slot; codes: AnomalyCode[] }): ReactNode {
  const words = useWords()
  const { t, language } = words
  const options = anomalyOptions(codes, words)
  return (
    <Items slot={slot} add={t(expectWords.addAnomaly)} initial={{}}>
      {(item, index) => {
        const rare = ['severity', 'must_mention', 'must_not_mention'].map((key) => item.at(key))
        const hint = options.find(({ id }) => id === item.map.code)?.description
        const header = (
          <div className="form-line grow">
            <ChoiceInput slot={item.at('code')} look="stacked" size="long" options={options} hint={hint} isRequired />
            <TextInput slot={item.at('employee')} look="stacked" size="short" placeholder={t(inputWords.everyone)} />
            <NumberInput slot={item.at('count')} look="stacked" placeholder={t(expectWords.anyCount)} />
          </div>
        )
        return (
          <Panel
            slot={item}
            name={`${keyLabel('code', language)} ${index + 1}`}
            header={header}
            onRemove={() => item.set(undefined)}
          >
            <More slots={rare}>
              <ChoiceInput slot={rare[0]} options={optionsOf(severityNames, t)} unset={t(expectWords.anyCount)} />
              <Texts slot={rare[1]} size="medium" />
              <Texts slot={rare[2]} size="medium" />
            </More>
          </Panel>
        )
      }}
    </Items>
  )
}

interface ExpectFormProps {
  slot: Slot
  draft: Draft
  pipeline: Pipeline
  /** The case that a trial runs, if the scenario has any. */
  caseIndex: number
}

export function ExpectForm({ slot, draft, pipeline, caseIndex }: ExpectFormProps): ReactNode {
  const words = useWords()
  const { t } = words
  const trial = useTrial(draft, caseIndex)
  const isRed = draft.root.map.type === 'red'
  const [golden, compare] = [slot.at('golden'), slot.at('compare')]
  const [assertions, anomalies, ruledOut] = ['assertions', 'anomalies', 'no_anomalies'].map((key) => slot.at(key).optional)
  const codes = anomalyCodes.filter((code) => about(pipeline).links || code in censusAnomalies)
  // A green never passes with a blocking anomaly, but one that is acknowledged no longer blocks.
  const mild = codes.filter((code) => anomalySeverities[code] !== 'blocking' || (acknowledgeableCodes as string[]).includes(code))
  const assertionList = (
    <Assertions slot={assertions} pipeline={pipeline} inputs={draft.root.map.inputs} trial={trial.result ?? undefined} />
  )
  return (
    <>
      <Trial trial={trial} expect={slot} isRed={isRed} />
      {!isRed && trial.result?.anomalies.some(({ code }) => code === 'payment_outside_plan') && (
        <OtherPayments slot={draft.root.at('inputs').at('other_payments')} />
      )}
      {isRed ? (
        <ExpectedAnomalies slot={anomalies} codes={codes} />
      ) : (
        <>
          <Panel
            slot={golden}
            name="Golden"
            header={
              <Toggle slot={golden} initial={blankGolden}>
                {t(expectWords.golden)}
              </Toggle>
            }
          >
            {golden.isSet && <Tolerance slot={golden} />}
          </Panel>
          <CompareForm slot={compare} pipeline={pipeline} />
          <ReportedForm slot={slot.at('reported')} pipeline={pipeline} inputs={draft.root.map.inputs} />
          {assertionList}
        </>
      )}
      <Problems slot={slot} />
      <More slots={[isRed ? assertions : anomalies, ruledOut]}>
        {isRed ? (
          assertionList
        ) : (
          <Row slot={anomalies} label={t(expectWords.expectedWarnings)}>
            <ExpectedAnomalies slot={anomalies} codes={mild} />
          </Row>
        )}
        <Texts slot={ruledOut} options={anomalyOptions(codes, words)} isClosed />
      </More>
    </>
  )
}
