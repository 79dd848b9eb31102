import type { ReactNode } from 'react'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { basisWords, roundingNames, wordRateFrom } from '../../messages/app/terms-forms.ts'
import { assumptionNames } from '../../messages/terms.ts'
import type { Assumptions } from '../../model/terms/terms.ts'
import { useWords, type Words } from '../core/words.ts'
import { FileInput } from './FileInput.tsx'
import { ChoiceInput, NumberInput, optionsOf, RateInput } from './fields.tsx'
import { More, Row, useLabel } from './layout.tsx'
import { Named, Overrides, type Override } from './lists.tsx'
import { Mortality } from './Mortality.tsx'
import { ScaleTable } from './ScaleTable.tsx'
import { Shapes } from './Shapes.tsx'
import { steady, type Slot } from './slot.ts'

type RateTable = 'curve' | 'by_age' | 'by_service'

const tables = {
  curve: { header: basisWords.term, first: '1' },
  by_age: { header: basisWords.fromAge, first: '18' },
  by_service: { header: basisWords.fromService, first: '0' },
}

/** One rate, or a table of rates. */
function Rates({ slot, forms }: { slot: Slot; forms: RateTable[] }): ReactNode {
  const { t, language } = useWords()
  const label = useLabel(slot)
  const form = forms.find((key) => slot.at(key).isSet)
  const shape = form === 'curve' && typeof slot.map.curve === 'string' ? 'file' : (form ?? 'one')
  const shapes = [
    { id: 'one', label: t(basisWords.oneRate), initial: '' },
    ...forms.map((id) => ({ id, label: keyLabel(id, language), initial: { [id]: { [tables[id].first]: '' } } })),
    ...(forms.includes('curve') ? [{ id: 'file', label: t(basisWords.curveFile), initial: { curve: '' } }] : []),
  ]
  return (
    <Row slot={slot} isRequired>
      <div className="form-line wrap">
        {shape === 'one' && <RateInput slot={slot} look="bare" isRequired />}
        <Shapes slot={slot} shape={shape} shapes={shapes} />
      </div>
      {shape === 'file' && (
        <FileInput slot={slot.at('curve').kept} look="bare" folder="tables" hint={t(basisWords.importTable)} />
      )}
      {form && shape !== 'file' && (
        <ScaleTable
          key={form}
          slot={slot.at(form)}
          label={label}
          headers={[t(tables[form].header), t(basisWords.rate)]}
          holds={[form === 'curve' ? 'term' : 'key', slot.path.at(-1) === 'turnover' ? 'share' : 'rate']}
          word={form === 'curve' ? undefined : (...row) => wordRateFrom(...row, language)}
        />
      )}
    </Row>
  )
}

const Assumption = steady(
  ({ name, slot, isOverride }: { name: keyof Assumptions; slot: Slot; isOverride?: boolean }): ReactNode => {
    const { t } = useWords()
    if (name === 'discount') return <Rates slot={slot} forms={['curve']} />
    if (name === 'salary_growth') return <Rates slot={slot} forms={['by_age']} />
    if (name === 'turnover') return <Rates slot={slot} forms={['by_age', 'by_service']} />
    if (name === 'mortality') return <Mortality slot={slot} />
    if (name === 'charges') return <RateInput slot={slot} isRequired />
    if (name === 'retirement_age') return <NumberInput slot={slot} placeholder={t(basisWords.inYears)} isRequired />
    return (
      <ChoiceInput
        slot={slot}
        options={optionsOf(roundingNames, t)}
        placeholder={isOverride ? undefined : t(roundingNames.exact)}
      />
    )
  },
)

const names = Object.keys(assumptionNames) as (keyof Assumptions)[]
const roundings = names.filter((name) => name.endsWith('_rounding'))

/** The assumptions that a category or a case may replace. */
export function assumptionOverrides(basis: Slot, { t }: Words): Override[] {
  return names.map((name) => ({
    slot: basis.at(name),
    label: t(assumptionNames[name]),
    initial: '',
    field: (slot) => <Assumption name={name} slot={slot} isOverride />,
  }))
}

export function BasisCategories({ slot }: { slot: Slot }): ReactNode {
  const words = useWords()
  const { t, language } = words
  return (
    <Row slot={slot}>
      <Named slot={slot} noun={keyLabel('category', language)} add={t(basisWords.addCategory)} initial={{}}>
        {(category) => <Overrides overrides={assumptionOverrides(category, words)} add={t(basisWords.changeAssumption)} />}
      </Named>
    </Row>
  )
}

export function BasisForm({ slot }: { slot: Slot }): ReactNode {
  const field = (name: keyof Assumptions): ReactNode => <Assumption key={name} name={name} slot={slot.at(name)} />
  return (
    <>
      {names.filter((name) => !roundings.includes(name)).map(field)}
      <More slots={[...roundings, 'categories'].map((key) => slot.at(key))}>
        {roundings.map(field)}
        <BasisCategories slot={slot.at('categories').optional} />
      </More>
    </>
  )
}
