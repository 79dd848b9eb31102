/** A benefit's scale in months of salary: its table or its parts, its limits, and its curve. */
import { memo, useDeferredValue, type ReactNode } from 'react'
import { planWords } from '../../../messages/app/terms-forms.ts'
import { benefitLines } from '../../../messages/keys/facts.ts'
import type { Inventory } from '../../../model/corpus/inventory.ts'
import { childOf, listOf, mapOf, pick, type Raw } from '../../../model/corpus/raw.ts'
import { benefitKeys, benefitSchema, scaleKeys } from '../../../model/terms/benefit.ts'
import { namesOf } from '../../../model/terms/key.ts'
import { monthsOfSalary, serviceCounts } from '../../../model/terms/scale.ts'
import type { BenefitScale, Cause } from '../../../model/terms/terms.ts'
import type { Text } from '../../../model/text.ts'
import { parseWith } from '../../../model/values/issue.ts'
import { useWords } from '../../core/words.ts'
import { Chart } from '../../kit/Chart.tsx'
import { Lines } from '../../kit/Lines.tsx'
import { ChoiceInput } from '../fields.tsx'
import { useInventory } from '../inventory.tsx'
import { Panel, Problems, Row } from '../layout.tsx'
import { Items } from '../lists.tsx'
import { blankTable, ScaleTable } from '../ScaleTable.tsx'
import { Shapes } from '../Shapes.tsx'
import { Slot, steady, type Held } from '../slot.ts'
import { KeyField } from './KeyField.tsx'
import { Provenance } from './Provenance.tsx'

const forms = ['bands', 'steps', 'best_of', 'sum_of'] as const
const limits = namesOf(scaleKeys).filter((name) => name !== 'bands' && name !== 'steps')
export const blankScale = { bands: blankTable('bands') }

const LONGEST_CAREER = 45
/** A part may have parts, and those may not. */
const DEEPEST = 2

/** Under a fixed sum, a scale gives multiples of it. */
const wordsFor = (isFixed: boolean): Record<'bands' | 'steps' | 'chart', Text> =>
  isFixed
    ? { bands: planWords.multiplesAYear, steps: planWords.multiples, chart: planWords.fixedChart }
    : { bands: planWords.monthsAYear, steps: planWords.months, chart: planWords.chart }

type Builtins = Inventory['builtinPlans']

const builtinScale = (plans: Builtins, name: string, cause: Cause): Held =>
  childOf(childOf(plans.find((plan) => plan.name === name)?.raw, 'benefits'), cause)

/** The scale alone, with each built-in plan's in the place of its name. */
function spelledOut(scale: Held, plans: Builtins, cause: Cause): Raw {
  const own = pick(typeof scale === 'string' ? builtinScale(plans, scale, cause) : scale, ...forms, ...limits)
  const lists = Object.entries(pick(own, 'best_of', 'sum_of'))
  return {
    ...own,
    ...Object.fromEntries(lists.map(([form, parts]) => [form, listOf(parts).map((part) => spelledOut(part, plans, cause))])),
  }
}

/** Null until it is complete. */
function useReadScale(scale: Held, cause: Cause): BenefitScale | null {
  const read = parseWith(benefitSchema, {
    ...mapOf(spelledOut(scale, useInventory().builtinPlans, cause)),
    attribution: 'prorata',
  })
  if (!read.ok) return null
  const { attribution: _none, ...own } = read.value
  return own as BenefitScale
}

interface CurveProps {
  benefit: Held
  isFixed: boolean
  cause: Cause
  counting: string
}

/** Drawn by the engine's own B(S), month by month, so that it shows what will be valued. */
const Curve = memo(({ benefit, cause, counting, isFixed }: CurveProps): ReactNode => {
  const { t, number } = useWords()
  const scale = useReadScale(benefit, cause)
  const count = namesOf(serviceCounts).find((name) => name === counting)
  if (!scale || !count) return <p className="form-no-chart muted small">{t(planWords.noChart)}</p>
  const points = Array.from({ length: 12 * LONGEST_CAREER + 1 }, (_, month) => ({
    label: Math.round((month / 12) * 100) / 100,
    values: [monthsOfSalary(scale, count, month / 12)],
  }))
  return (
    <Chart
      kind="step"
      label={t(wordsFor(isFixed).chart)}
      axis={t(planWords.serviceAxis)}
      height={170}
      series={[{ name: t(wordsFor(isFixed).steps) }]}
      points={points}
      format={(months) => number(months, 3)}
    />
  )
})

/** The chart follows a moment behind, so that typing never waits for it. */
export function ScaleChart({ slot, ...props }: Omit<CurveProps, 'benefit'> & { slot: Slot }): ReactNode {
  const { t } = useWords()
  return (
    <Row slot={slot} label={t(wordsFor(props.isFixed).chart)}>
      <Curve benefit={useDeferredValue(slot.value)} {...props} />
    </Row>
  )
}

function Borrowed({ slot, cause, plans }: { slot: Slot; cause: Cause; plans: Builtins }): ReactNode {
  const { t, language } = useWords()
  const scale = useReadScale(slot.value, cause)
  const plan = plans.find(({ name }) => name === slot.text)
  const options = plans.map(({ name, title }) => ({ id: name, label: t(title) }))
  return (
    <>
      <ChoiceInput slot={slot.kept} label={t(planWords.builtinScale)} look="bare" size="long" options={options} />
      {scale && <Lines lines={benefitLines(scale, language)} />}
      {plan && <Provenance builtin={plan} />}
    </>
  )
}

interface ScaleProps {
  slot: Slot
  cause: Cause
  /** 0 for the benefit itself, and more for a part. */
  depth: number
  isFixed: boolean
}

export const Scale = steady(({ slot, cause, depth, isFixed }: ScaleProps): ReactNode => {
  const { t } = useWords()
  const { builtinPlans } = useInventory()
  const plans = builtinPlans.filter(({ name }) => builtinScale(builtinPlans, name, cause))
  const form = depth > 0 && typeof slot.value === 'string' ? 'builtin' : (forms.find((key) => slot.at(key).isSet) ?? 'bands')
  const hasParts = form === 'best_of' || form === 'sum_of'
  const parts = hasParts ? slot.map[form] : [form === 'builtin' ? slot.text : pick(slot.value, form), blankScale]
  const initial = { bands: blankTable('bands'), steps: blankTable('steps'), best_of: parts, sum_of: parts }
  const shapes = [
    ...forms
      .slice(0, depth < DEEPEST ? undefined : 2)
      .map((id) => ({ id, label: t(benefitKeys[id].name), initial: { [id]: initial[id] } })),
    ...(depth > 0 && plans.length > 0 ? [{ id: 'builtin', label: t(planWords.builtinScale), initial: '' }] : []),
  ]
  // The switch sees the table alone, so that going back to a form keeps the limits typed since.
  const shapeSlot = new Slot({
    ...slot,
    value: form === 'builtin' ? slot.value : slot.only(...forms).value,
    update: (change) => (typeof change(undefined) === 'string' ? slot : slot.only(...forms)).update(change),
  })
  return (
    <>
      <Row slot={slot} label={t(planWords.scale)} isRequired>
        <Shapes slot={shapeSlot} label={t(planWords.scale)} shape={form as string} shapes={shapes} isList={depth > 0} />
        {form === 'builtin' && <Borrowed {...{ slot, cause, plans }} />}
        {(form === 'bands' || form === 'steps') && (
          <ScaleTable
            key={form}
            slot={slot.at(form)}
            label={t(benefitKeys[form].name)}
            form={form}
            of={isFixed ? { ...benefitKeys[form], unit: 'multiples' } : benefitKeys[form]}
            header={t(wordsFor(isFixed)[form])}
          />
        )}
        <Problems slot={slot} />
      </Row>
      {hasParts && (
        <Items slot={slot.at(form)} add={t(planWords.addScale)} initial={blankScale}>
          {(part, index) => (
            <Panel slot={part} name={`${t(planWords.scale)} ${index + 1}`} onRemove={() => part.set(undefined)}>
              <Scale slot={part} cause={cause} depth={depth + 1} isFixed={isFixed} />
            </Panel>
          )}
        </Items>
      )}
      {form !== 'builtin' && (
        <Row slot={slot} label={t(hasParts ? planWords.overallLimits : planWords.limits)}>
          <div className="form-line even">
            {limits.map((name) => (
              <KeyField key={name} of={scaleKeys[name]} slot={slot.at(name)} look="stacked" />
            ))}
          </div>
        </Row>
      )}
    </>
  )
})
