import type { ReactNode } from 'react'
import { keyLabel } from '../../../messages/app/form-keys.ts'
import { basisWords } from '../../../messages/app/terms-forms.ts'
import { conventionLines, factWords } from '../../../messages/keys/facts.ts'
import { basisKeys } from '../../../model/terms/basis.ts'
import type { Key } from '../../../model/terms/key.ts'
import { useWords, type Words } from '../../core/words.ts'
import { More, Row } from '../layout.tsx'
import { Named, Overrides, type Override } from '../lists.tsx'
import type { Slot } from '../slot.ts'
import { blankOf, KeyField } from './KeyField.tsx'
import { Mortality } from './Mortality.tsx'
import { RetirementAge } from './RetirementAge.tsx'

const keys: Record<string, Key> = basisKeys
const namesWhere = (test: (key: Key) => unknown): string[] => Object.keys(keys).filter((name) => test(keys[name]))
const conventions = namesWhere((key) => key.convention)

function Assumption({ name, slot, isOverride }: { name: string; slot: Slot; isOverride?: boolean }): ReactNode {
  if (name === 'mortality') return <Mortality slot={slot} />
  return name === 'retirement_age' ? <RetirementAge slot={slot} /> : <KeyField of={keys[name]} {...{ slot, isOverride }} />
}

/** The assumptions that a category or a case may replace. */
export function assumptionOverrides(basis: Slot, { t }: Words): Override[] {
  return Object.entries(keys).map(([name, key]) => ({
    slot: basis.at(name),
    label: t(key.name),
    initial: blankOf(key),
    field: (slot) => <Assumption name={name} slot={slot} isOverride />,
    isRare: key.convention,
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
  const { t, language } = useWords()
  const field = (name: string): ReactNode => <Assumption key={name} name={name} slot={slot.at(name)} />
  const slots = (names: string[]): Slot[] => names.map((name) => slot.at(name))
  // Bands of salary are sums of money, whose growth must then be stated.
  const hasSums = slot.at('charges').at('by_salary').isSet
  const usual = namesWhere((key) => key.required || (hasSums && key === keys.indexation))
  const rare = namesWhere((key) => !key.convention).filter((name) => !usual.includes(name))
  return (
    <>
      {usual.map(field)}
      <More slots={slots([...rare, 'categories'])} title={t(basisWords.otherAssumptions)}>
        {rare.map(field)}
        <BasisCategories slot={slot.at('categories').optional} />
      </More>
      <More slots={slots(conventions)} title={t(factWords.conventions)} summary={conventionLines(slot.map, language)}>
        <p className="muted">{t(basisWords.conventionsNote)}</p>
        {conventions.map(field)}
      </More>
    </>
  )
}
