import { memo, useDeferredValue, type ReactNode } from 'react'
import { keyLabel } from '../../messages/app/form-keys.ts'
import {
  attributionNotes,
  basisWords,
  countingNames,
  paysOn,
  planWords,
  wordBand,
  wordStep,
} from '../../messages/app/terms-forms.ts'
import { attributionNames } from '../../messages/terms.ts'
import { childOf, mapOf, type Raw } from '../../model/corpus/raw.ts'
import { monthsOfSalary } from '../../model/terms/scale.ts'
import { parseWith } from '../../model/values/issue.ts'
import { causes, planSchema } from '../../model/terms/plan.ts'
import type { Benefit } from '../../model/terms/terms.ts'
import { useWords } from '../core/words.ts'
import { Chart } from '../kit/Chart.tsx'
import { ChoiceInput, NumberInput, optionsOf, Toggle } from './fields.tsx'
import { More, Panel, Problems, Row } from './layout.tsx'
import { Items, Named } from './lists.tsx'
import { ScaleTable } from './ScaleTable.tsx'
import { Shapes } from './Shapes.tsx'
import { steady, type Held, type Slot } from './slot.ts'

const forms = ['bands', 'steps', 'best_of'] as const
const limits = ['min_service', 'min_months', 'max_months', 'factor']
const blankScale = { bands: { 0: '' } }
export const blankPlan = { benefits: { retirement: blankScale } }

const LONGEST_CAREER = 45

/** Drawn by the engine's own B(S), month by month, so that it shows what will be valued. */
const Curve = memo(({ benefit, counting }: { benefit: Held; counting: string }): ReactNode => {
  const { t, number } = useWords()
  const read = parseWith(planSchema, {
    service: counting,
    benefits: { retirement: { ...mapOf(benefit), attribution: 'prorata' } },
  })
  if (!read.ok) return <p className="form-no-chart muted small">{t(planWords.noChart)}</p>
  const points = Array.from({ length: 12 * LONGEST_CAREER + 1 }, (_, month) => ({
    label: Math.round((month / 12) * 100) / 100,
    values: [monthsOfSalary(read.value.benefits!.retirement as Benefit, read.value.service ?? 'exact', month / 12)],
  }))
  return (
    <Chart
      kind="step"
      label={t(planWords.chart)}
      axis={t(planWords.serviceAxis)}
      height={170}
      series={[{ name: t(planWords.months) }]}
      points={points}
      format={(months) => number(months, 3)}
    />
  )
})

/** The chart follows a moment behind, so that typing never waits for it. */
function ScaleChart({ benefit, counting }: { benefit: Slot; counting: string }): ReactNode {
  const { t } = useWords()
  return (
    <Row slot={benefit} label={t(planWords.chart)}>
      <Curve benefit={useDeferredValue(benefit.value)} counting={counting} />
    </Row>
  )
}

const Scale = steady(({ slot, isNested }: { slot: Slot; isNested?: boolean }): ReactNode => {
  const { t, language } = useWords()
  const form = forms.find((key) => slot.at(key).isSet) ?? 'bands'
  // The switch sees the table alone, so that going back to a form keeps the limits typed since.
  const shapeSlot = slot.only(...forms)
  const initial: Record<(typeof forms)[number], Raw> = {
    bands: blankScale,
    steps: { steps: { '': '' } },
    best_of: { best_of: [{ [form]: slot.map[form] ?? '' }, blankScale] },
  }
  const shapes = forms
    .filter((id) => !isNested || id !== 'best_of')
    .map((id) => ({ id, label: keyLabel(id, language), initial: initial[id] }))
  const word = form === 'bands' ? wordBand : wordStep
  return (
    <>
      <Row slot={slot} label={t(planWords.scale)} isRequired>
        <Shapes slot={shapeSlot} label={t(planWords.scale)} shape={form} shapes={shapes} />
        {form !== 'best_of' && (
          <ScaleTable
            key={form}
            slot={slot.at(form)}
            label={keyLabel(form, language)}
            headers={[t(basisWords.fromService), t(form === 'bands' ? planWords.monthsAYear : planWords.months)]}
            holds={['key', 'number']}
            word={(...row) => word(...row, language)}
          />
        )}
        <Problems slot={slot} />
      </Row>
      {form === 'best_of' && (
        <Items slot={slot.at(form)} add={t(planWords.addScale)} initial={blankScale}>
          {(scale, index) => (
            <Panel slot={scale} name={`${t(planWords.scale)} ${index + 1}`} onRemove={() => scale.set(undefined)}>
              <Scale slot={scale} isNested />
            </Panel>
          )}
        </Items>
      )}
      <Row slot={slot} label={t(form === 'best_of' ? planWords.overallLimits : planWords.limits)}>
        <div className="form-line even">
          {limits.map((key) => (
            <NumberInput key={key} slot={slot.at(key)} look="stacked" />
          ))}
        </div>
      </Row>
    </>
  )
})

const Benefits = steady(({ slot, counting }: { slot: Slot; counting: string }): ReactNode => {
  const { t } = useWords()
  const panels = causes.map((cause) => {
    const benefit = slot.at(cause)
    const header = (
      <Toggle slot={benefit} initial={blankScale}>
        <strong>{t(paysOn[cause])}</strong>
      </Toggle>
    )
    return (
      <Panel key={cause} slot={benefit} name={t(paysOn[cause])} header={header}>
        {benefit.isSet && (
          <>
            <Scale slot={benefit} />
            <ScaleChart benefit={benefit} counting={counting} />
            <ChoiceInput slot={benefit.at('attribution')} options={optionsOf(attributionNames, t, attributionNotes)} isRequired />
          </>
        )}
      </Panel>
    )
  })
  return (
    <>
      {panels}
      <Problems slot={slot} />
    </>
  )
})

export function PlanForm({ slot }: { slot: Slot }): ReactNode {
  const { t, language } = useWords()
  const countings = optionsOf(countingNames, t)
  const counting = slot.at('service').text || 'exact'
  const categories = slot.at('categories').optional
  return (
    <>
      <ChoiceInput slot={slot.at('service')} options={countings} placeholder={t(countingNames.exact)} />
      <Benefits slot={slot.at('benefits')} counting={counting} />
      <More slots={[categories]} title={keyLabel('categories', language)}>
        <Named slot={categories} noun={keyLabel('category', language)} add={t(basisWords.addCategory)} initial={{}}>
          {(category) => (
            <>
              <ChoiceInput slot={category.at('service')} options={countings} unset={t(planWords.asGeneral)} />
              <Toggle slot={category.at('benefits')} initial={childOf(slot.value, 'benefits') ?? {}}>
                {t(planWords.ownBenefits)}
              </Toggle>
              {category.at('benefits').isSet && (
                <Benefits slot={category.at('benefits')} counting={category.at('service').text || counting} />
              )}
            </>
          )}
        </Named>
      </More>
    </>
  )
}
