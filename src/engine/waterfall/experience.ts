/** What happened in the period against what the opening basis expected: the test of its assumptions (IAS 19 §75-76). */
import { yearOf } from '../../model/day.ts'
import { remembered } from '../../model/remembered.ts'
import { EXPERIENCE_BAND, experienceFigures, type Experience, type WaterfallFigures } from '../../model/results/result.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import { isExit, type Move } from '../careers/moves.ts'
import { openingMoves } from '../careers/pairing.ts'
import { zeros } from '../collections.ts'
import { project, type Projection } from '../valuation/projection.ts'
import { inCohorts } from '../valuation/sharing/cohorts.ts'
import { Stages } from '../valuation/sharing/stages.ts'
import type { CheckedWaterfall } from './checks.ts'
import { keepsService } from './steps.ts'

/** Until the end, the two raises hold the closing and the expected salaries of those who stayed, and `stayed` their opening ones. */
type Tally = Experience & { stayed: number }

/** A curtailment or a disposal is no departure that turnover could foresee. */
const observed: Partial<Record<Move['kind'], keyof Experience>> = {
  death: 'deaths',
  retirement: 'retirements',
  withdrawal: 'departures',
  exit: 'departures',
}

/** A step that runs past the period's end counts for its part within it. */
function addExpectedExits(tally: Tally, { schedule, decrements }: Projection, period: number): void {
  const { steps, wait } = schedule
  for (let step = 0; step < steps && schedule.startOf(step) < period; step++) {
    const part = Math.min(1, (period - schedule.startOf(step)) / schedule.lengthOf(step))
    tally.expected_deaths += part * decrements.probabilityOf('death', step)
    tally.expected_departures +=
      part * (decrements.probabilityOf('withdrawal', step) + decrements.probabilityOf('dismissal', step))
  }
  if (wait <= period + EPSILON) tally.expected_retirements += decrements.probabilityOf('retirement', steps)
}

function settled(tallies: Tally[]): Experience {
  const total = (figure: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[figure], 0)
  const raiseTo = (salaries: number): number => (salaries === 0 ? 0 : salaries / total('stayed') - 1)
  const counts = Object.fromEntries(experienceFigures.map((figure) => [figure, total(figure)])) as Experience
  return { ...counts, expected_raise: raiseTo(counts.expected_raise), raise: raiseTo(counts.raise) }
}

export function experienceOf({ opening, closing, careers, period }: CheckedWaterfall): WaterfallFigures['experience'] {
  const { photo } = opening
  const [followed] = careers.periods
  const [before, after] = [opening, closing].map(({ book, photo: own }) => book.salaries(own))
  const bands = new Map<number, Tally>()
  const blank = (): Tally => zeros([...experienceFigures, 'stayed'])
  for (const { terms, rows } of opening.groups) {
    const stages = new Stages(photo.census)
    const projected = project(stages, photo, { ...terms, rules: { ...terms.rules, benefits: {}, awards: undefined } }, period)
    for (const row of inCohorts(photo.census, rows, yearOf(photo.date))) {
      stages.work(row)
      const tally = remembered(bands, projected.employee.wholeAge - (projected.employee.wholeAge % EXPERIENCE_BAND), blank)
      tally.headcount++
      addExpectedExits(tally, projected, period)
      if (keepsService(followed.fates[row])) {
        tally.stayed += before[row]
        tally.raise += after[followed.next[row]]
        tally.expected_raise += before[row] * projected.raises.expectedOver(period) * projected.salary.bonusFactor(period)
        continue
      }
      // Someone who is gone with no movement left for no stated cause. One who is still there changed entity.
      const kind = openingMoves(followed, row).find(isExit)?.kind ?? (followed.next[row] < 0 ? 'exit' : 'transfer')
      if (observed[kind]) tally[observed[kind]]++
    }
  }
  const byAge = [...bands].toSorted(([a], [b]) => a - b)
  return {
    totals: settled(byAge.map(([, tally]) => tally)),
    by_age: Object.fromEntries(byAge.map(([from, tally]) => [from, settled([tally])])),
  }
}
