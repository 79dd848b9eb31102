/** When each payment may fall, and how likely it is: retirement, the exits of each step, and awards. */
import type { Occasion, Trace, TraceExit } from '../../../model/results/trace.ts'
import type { Assumptions } from '../../../model/terms/terms.ts'
import { EPS, type Lookup } from './form.ts'
import type { Milestone, PlanFormulas } from './plan.ts'
import type { StepCells } from './steps.ts'

export interface Chance {
  cause: Occasion
  /** The condition on which it has a place in the projection. Retirement always has. */
  when?: string
  t: string
  /** Given the cells of `t` and, for an award, of the rank of its step. */
  probability: (t: string, step: string) => string
  /** G(t), where salary compounds through each step. */
  growth: (t: string, step: string) => string
  /** Whether a payment at the very end of the period falls in the next. */
  opensPeriod?: boolean
  /** An award's rank, from 1. */
  award?: number
  /** What the engine made of it. */
  exit?: TraceExit
}

const timings: Record<Assumptions['exit_timing'], (step: StepCells) => { age: string; growth: string }> = {
  middle: ({ from, to, index, rise }) => ({ age: `(${from}+${to})/2`, growth: `${index}*SQRT(${rise})` }),
  start: ({ from, index }) => ({ age: from, growth: index }),
  end: ({ to, index, rise }) => ({ age: to, growth: `${index}*${rise}` }),
}

const decrements: Record<Assumptions['decrements'], (step: StepCells) => { die: string; leave: string }> = {
  shared: ({ q, w }) => ({ die: `${q}*(1-${w}/2)`, leave: `${w}*(1-${q}/2)` }),
  added: ({ q, w }) => ({ die: q, leave: `MIN(${w},1-${q})` }),
  'death-first': ({ q, w }) => ({ die: q, leave: `${w}*(1-${q})` }),
}

const TIME_LEFT = 'MAX({retirement_age}-{age_now},0)'

function duringStep(cause: Occasion, step: StepCells, assumptions: Assumptions): Chance {
  const { age, growth } = timings[assumptions.exit_timing](step)
  const { die, leave } = decrements[assumptions.decrements](step)
  const { turnoverRate, dismissalRate } = step
  const own = cause === 'dismissal' ? dismissalRate : turnoverRate
  const split = dismissalRate ? `*IF(${own}=0,0,${own}/(${turnoverRate}+${dismissalRate}))` : ''
  return {
    cause,
    when: `${step.from}<>""`,
    t: `${age}-{age_now}`,
    probability: () => `${step.inService}*${cause === 'death' ? die : leave + split}`,
    growth: () => growth,
    opensPeriod: assumptions.exit_timing === 'start',
  }
}

/** The rank, from 1, of the step that holds a time. It is 0 for today. */
export const stepHolding: Lookup = (t) => `SUMPRODUCT(--({steps_from}<{age_now}+${t}-${EPS}))`

function atMilestone({ service, ahead }: Milestone, index: number): Chance {
  const t = `MAX(0,${service}-{service_now})`
  const inStep =
    (formula: (at: Lookup, gone: string) => string): Chance['growth'] =>
    (time, step) => {
      const at: Lookup = (column) => `INDEX({steps_${column}},${step})`
      return `IF(${step}=0,1,${formula(at, `({age_now}+${time}-${at('from')})`)})`
    }
  return {
    cause: 'award',
    award: index + 1,
    when: `AND(${ahead},${t}<=${TIME_LEFT}+${EPS})`,
    t,
    probability: inStep((at, gone) => `${at('inService')}*(1-(1-${at('stays')})*${gone}/(${at('to')}-${at('from')}))`),
    growth: inStep((at, gone) => `${at('index')}*(1+${at('growthRate')})^${gone}`),
  }
}

const retirement: Chance = {
  cause: 'retirement',
  t: TIME_LEFT,
  probability: () => 'PRODUCT(1,{steps_stays})',
  growth: () => 'PRODUCT(1,{steps_rise})',
}

export function chancesOf({ assumptions, exits }: Trace, { benefits, milestones }: PlanFormulas, steps: StepCells[]): Chance[] {
  if (benefits.has('award')) {
    const passed = milestones.filter((milestone) => milestone.passed).length
    return milestones.map((milestone, index) => ({ ...atMilestone(milestone, index), exit: exits[index - passed] }))
  }
  const exitOf = (cause: Occasion, step: number | null): TraceExit | undefined =>
    exits.find((exit) => exit.cause === cause && exit.step === step)
  const early = [...benefits.keys()].filter((cause) => cause !== 'retirement')
  return [
    ...(benefits.has('retirement') ? [{ ...retirement, exit: exitOf('retirement', null) }] : []),
    ...steps.flatMap((step, rank) =>
      early.map((cause) => ({ ...duringStep(cause, step, assumptions), exit: exitOf(cause, rank) })),
    ),
  ]
}
