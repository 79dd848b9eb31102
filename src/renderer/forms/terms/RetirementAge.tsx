import type { ReactNode } from 'react'
import { basisWords } from '../../../messages/app/terms-forms.ts'
import { factWords } from '../../../messages/keys/facts.ts'
import { tableForms } from '../../../messages/keys/tables.ts'
import type { Raw } from '../../../model/corpus/raw.ts'
import { sexes } from '../../../model/datasets/dataset.ts'
import { basisKeys } from '../../../model/terms/basis.ts'
import { useWords } from '../../core/words.ts'
import { NumberInput } from '../fields.tsx'
import { Row, Rows, useLabel } from '../layout.tsx'
import { blankTable, ScaleTable } from '../ScaleTable.tsx'
import { Shapes } from '../Shapes.tsx'
import type { Slot } from '../slot.ts'

/** Each form may hold those before it. */
const forms = [
  { id: 'one', name: basisWords.oneAge, parts: [] },
  { id: 'by_birth_year', name: tableForms.by_birth_year.name, parts: [] },
  { id: 'M', name: basisWords.ageBySex, parts: sexes },
  { id: 'census', name: factWords.census, parts: ['otherwise'] },
] as const

/** One age, or one by year of birth, by sex, or from the census. `offered` is how many of those forms this place may take. */
export function RetirementAge({ slot, offered = forms.length }: { slot: Slot; offered?: number }): ReactNode {
  const { t } = useWords()
  const label = useLabel(slot)
  const rank = Math.max(
    0,
    forms.findIndex(({ id, parts }) => [id, ...parts].some((key) => slot.at(key).isSet)),
  )
  const { id: shape, parts } = forms[rank]
  // What was typed becomes the start of a form that can hold it.
  const held = (own: number): Raw => (rank < own ? (slot.value ?? '') : '')
  const initial = {
    one: '',
    by_birth_year: { by_birth_year: blankTable('by_birth_year') },
    M: { M: held(2), F: held(2) },
    census: { census: 'true', otherwise: held(3) },
  }
  const shapes = forms.slice(0, offered).map(({ id, name }) => ({ id, label: t(name), initial: initial[id] }))
  return (
    <Row slot={slot} isRequired>
      <div className="form-line wrap">
        {shape === 'one' && <NumberInput slot={slot} look="bare" placeholder={t(basisWords.inYears)} isRequired />}
        <Shapes {...{ slot, shape, shapes }} isList />
      </div>
      {shape === 'by_birth_year' && <ScaleTable slot={slot.at(shape)} label={label} form={shape} of={basisKeys.retirement_age} />}
      {shape === 'census' && <p className="muted small">{t(basisWords.censusNote)}</p>}
      {parts.length > 0 && (
        <div className="form-inset">
          <Rows>
            {parts.map((part) => (
              <RetirementAge key={part} slot={slot.at(part).kept} offered={rank} />
            ))}
          </Rows>
        </div>
      )}
    </Row>
  )
}
