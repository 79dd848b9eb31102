import type { ReactNode } from 'react'
import { inputWords } from '../../../messages/app/inputs.ts'
import { basisWords } from '../../../messages/app/terms-forms.ts'
import { mapOf } from '../../../model/corpus/raw.ts'
import { sensitivityKeys } from '../../../model/terms/sensitivities.ts'
import { useWords } from '../../core/words.ts'
import { isOn, Toggle } from '../fields.tsx'
import { More, Row } from '../layout.tsx'
import type { Slot } from '../slot.ts'
import { KeyField } from './KeyField.tsx'

/** In a case, the key stays when it is unticked, to say so. */
export function Sensitivities({ slot, isOverride }: { slot: Slot; isOverride?: boolean }): ReactNode {
  const { t } = useWords()
  const sizes = slot.through((value) => (Object.keys(mapOf(value)).length > 0 ? value : 'true'), mapOf)
  const keys = Object.entries(sensitivityKeys)
  return (
    <Row slot={slot}>
      <Toggle slot={isOverride ? slot.through((value) => value || 'false') : slot}>{t(inputWords.sensitivities)}</Toggle>
      {isOn(slot) && (
        <More slots={keys.map(([name]) => sizes.at(name))} title={t(basisWords.sizes)}>
          <p className="muted small">{t(basisWords.sizesNote)}</p>
          <div className="form-line wrap">
            {keys.map(([name, key]) => (
              <KeyField key={name} of={key} slot={sizes.at(name)} look="stacked" />
            ))}
          </div>
        </More>
      )}
    </Row>
  )
}
