import type { ReactNode } from 'react'
import { expectWords } from '../../messages/app/editor.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { about, type Pipeline } from '../../model/pipelines.ts'
import { useWords } from '../core/words.ts'
import { Assertions } from '../forms/Assertions.tsx'
import { TextInput, Toggle } from '../forms/fields.tsx'
import { Panel } from '../forms/layout.tsx'
import type { Held, Slot } from '../forms/slot.ts'

/** Totals that someone else booked. No trial run is offered: they must owe nothing to the engine. */
export function ReportedForm({ slot, pipeline, inputs }: { slot: Slot; pipeline: Pipeline; inputs: Held }): ReactNode {
  const { t, language } = useWords()
  const { headline } = about(pipeline)
  if (!headline && !slot.isSet) return null
  const header = (
    <Toggle slot={slot} initial={{ figures: [{ path: `totals.${headline}` }] }}>
      {t(expectWords.reported)}
    </Toggle>
  )
  return (
    <Panel slot={slot} name={keyLabel('reported', language)} header={header}>
      {slot.isSet && (
        <>
          <TextInput slot={slot.at('source')} placeholder={t(expectWords.sourceExample)} isRequired />
          <Assertions slot={slot.at('figures')} pipeline={pipeline} inputs={inputs} isReported />
        </>
      )}
    </Panel>
  )
}
