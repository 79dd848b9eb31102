import type { ReactNode } from 'react'
import { keyLabel } from '../../../messages/app/form-keys.ts'
import { basisWords, planWords } from '../../../messages/app/terms-forms.ts'
import { paysOn } from '../../../messages/keys/facts.ts'
import { childOf, without, type RawMap } from '../../../model/corpus/raw.ts'
import { awardKeys, benefitKeys } from '../../../model/terms/benefit.ts'
import type { Key } from '../../../model/terms/key.ts'
import { causes, planKeys, type Cause } from '../../../model/terms/plan.ts'
import { useWords } from '../../core/words.ts'
import { Toggle } from '../fields.tsx'
import { More, Panel, Problems, Row } from '../layout.tsx'
import { Named, Overrides, type Override } from '../lists.tsx'
import { blankTable, ScaleTable } from '../ScaleTable.tsx'
import { Shapes } from '../Shapes.tsx'
import { steady, type Slot } from '../slot.ts'
import { blankOf, KeyField } from './KeyField.tsx'
import { blankScale, Scale, ScaleChart } from './Scale.tsx'

export const blankPlan = { benefits: { retirement: blankScale } }

const keys: Record<string, Key> = planKeys
/** The keys that are neither the counting of service nor what the plan pays. */
const rareRules = Object.keys(keys).filter((name) => !['service', 'benefits', 'awards'].includes(name))

/** The keys of a benefit or of awards that are sums of money. */
function Sums({ slot, table }: { slot: Slot; table: Record<string, Key> }): ReactNode {
  const { t } = useWords()
  const names = Object.keys(table).filter((name) => table[name].unit === 'money')
  return (
    <More slots={names.map((name) => slot.at(name))} title={t(planWords.inMoney)}>
      <p className="muted small">{t(planWords.needsIndexation)}</p>
      {names.map((name) => (
        <KeyField key={name} of={table[name]} slot={slot.at(name)} />
      ))}
    </More>
  )
}

const Benefit = steady(({ slot, cause, counting }: { slot: Slot; cause: Cause; counting: string }): ReactNode => {
  const { t } = useWords()
  const isFixed = slot.at('unit').text !== ''
  const header = (
    <Toggle slot={slot} initial={blankScale}>
      <strong>{t(paysOn[cause])}</strong>
    </Toggle>
  )
  return (
    <Panel slot={slot} name={t(paysOn[cause])} header={header}>
      {slot.isSet && (
        <>
          {cause === 'dismissal' && <p className="muted small">{t(planWords.resignation)}</p>}
          <Scale slot={slot} cause={cause} depth={0} isFixed={isFixed} />
          <ScaleChart {...{ slot, cause, counting, isFixed }} />
          <KeyField of={benefitKeys.attribution} slot={slot.at('attribution')} />
          <Sums slot={slot} table={benefitKeys} />
        </>
      )}
    </Panel>
  )
})

function Benefits({ slot, shown, counting }: { slot: Slot; shown: readonly Cause[]; counting: string }): ReactNode {
  return (
    <>
      {shown.map((cause) => (
        <Benefit key={cause} slot={slot.at(cause)} {...{ cause, counting }} />
      ))}
      <Problems slot={slot} />
    </>
  )
}

function Awards({ slot }: { slot: Slot }): ReactNode {
  const { t } = useWords()
  const name = t(planKeys.awards.name)
  const isFixed = slot.at('unit').text !== ''
  const of: Key = isFixed ? { ...awardKeys.at, unit: 'multiples' } : awardKeys.at
  return (
    <Panel slot={slot} name={name}>
      <p className="muted small">{t(planKeys.awards.note)}</p>
      <ScaleTable
        slot={slot.at('at')}
        label={name}
        form="at"
        of={of}
        header={t(isFixed ? planWords.multiples : planWords.months)}
      />
      <Sums slot={slot} table={awardKeys} />
      <Problems slot={slot} />
    </Panel>
  )
}

/** A plan is of one kind throughout, so its categories change with it. */
function Kind({ slot }: { slot: Slot }): ReactNode {
  const { t } = useWords()
  const others = Object.entries(slot.at('categories').map).map(([name, own]) => [name, without(own, 'benefits', 'awards')])
  const start = (paid: RawMap): RawMap => ({ ...paid, ...(others.length > 0 ? { categories: Object.fromEntries(others) } : {}) })
  const shapes = [
    { id: 'benefits', label: t(planWords.onLeaving), initial: start(blankPlan) },
    { id: 'awards', label: t(planWords.inService), initial: start({ awards: { at: blankTable('at') } }) },
  ]
  const shape = slot.at('awards').isSet ? 'awards' : 'benefits'
  return (
    <Row slot={slot} label={t(planWords.kind)}>
      <Shapes slot={slot.only('benefits', 'awards', 'categories')} label={t(planWords.kind)} {...{ shape, shapes }} />
    </Row>
  )
}

function Category({ slot, plan }: { slot: Slot; plan: Slot }): ReactNode {
  const { t } = useWords()
  const counting = slot.at('service').text || plan.at('service').text || planKeys.service.default
  const fields: Record<string, Override['field']> = {
    awards: (own) => <Awards slot={own} />,
    benefits: (own) => (
      <>
        <p className="muted small">{t(planWords.allReplaced)}</p>
        <Benefits slot={own} shown={causes} counting={counting} />
      </>
    ),
  }
  const names = Object.keys(keys).filter((name) => !(name in fields) || plan.at(name).isSet || slot.at(name).isSet)
  const overrides = names.map((name): Override => ({
    slot: slot.at(name),
    label: t(keys[name].name),
    initial: childOf(plan.value, name) ?? blankOf(keys[name]),
    field: fields[name] ?? ((own) => <KeyField of={keys[name]} slot={own} isOverride />),
  }))
  return <Overrides overrides={overrides} add={t(planWords.changeRule)} />
}

export function PlanForm({ slot }: { slot: Slot }): ReactNode {
  const { t, language } = useWords()
  const [service, benefits, awards] = ['service', 'benefits', 'awards'].map((key) => slot.at(key))
  const counting = service.text || planKeys.service.default
  const categories = slot.at('categories').optional
  const dismissal = benefits.at('dismissal')
  const hasBenefits = benefits.isSet || !awards.isSet
  return (
    <>
      {(hasBenefits || service.isSet) && <KeyField of={planKeys.service} slot={service} />}
      {hasBenefits && <Benefits slot={benefits} shown={causes.filter((cause) => cause !== 'dismissal')} counting={counting} />}
      {awards.isSet && <Awards slot={awards} />}
      <More slots={[...rareRules.map((name) => slot.at(name)), dismissal, awards, categories]} title={t(planWords.otherRules)}>
        <Kind slot={slot} />
        {rareRules.map((name) => (
          <KeyField key={name} of={keys[name]} slot={slot.at(name)} />
        ))}
        {hasBenefits && <Benefit slot={dismissal} cause="dismissal" counting={counting} />}
        <Named slot={categories} noun={keyLabel('category', language)} add={t(basisWords.addCategory)} initial={{}}>
          {(category) => <Category slot={category} plan={slot} />}
        </Named>
      </More>
    </>
  )
}
