/** Which payments are the plan's. Dismissal pay under a plan that pays only on retirement settles none of its obligation. */
import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Cause, PlanRules } from '../../model/terms/terms.ts'
import { raise } from '../anomalies.ts'
import type { Careers } from '../careers/careers.ts'
import { moveDetails, type Move } from '../careers/moves.ts'
import type { Dated } from '../terms/reach.ts'

const onLeaving: Cause[] = ['withdrawal', 'dismissal']

/** The benefits under which each kind of movement may be paid. `exit` is one of no stated cause. */
const payingCauses: Partial<Record<Move['kind'], Cause[]>> = {
  retirement: ['retirement'],
  death: ['death'],
  withdrawal: onLeaving,
  curtailment: onLeaving,
  exit: ['retirement', 'death', ...onLeaving],
}

export function planPaysOn({ benefits, awards }: PlanRules, kind: Move['kind']): boolean {
  return awards ? kind === 'award' : (payingCauses[kind]?.some((cause) => benefits?.[cause]) ?? false)
}

/** What is paid on a transfer or a disposal settles the obligation that goes with the employee. */
export const isPlanPayment = (rules: PlanRules, { kind }: Move): boolean =>
  planPaysOn(rules, kind) || (!rules.awards && (kind === 'transfer' || kind === 'disposal'))

export function paymentsOutsidePlan({ photo, book }: Dated, { periods: [{ movesByRow }], roster }: Careers): Anomaly[] {
  return movesByRow.flatMap((moves, row) => {
    const rules = book.profileAt(photo, row)?.rules
    const outside = moves.filter((move) => (move.paid > 0 || move.chargesPaid > 0) && rules && !isPlanPayment(rules, move))
    const employee = roster.ids[roster.persons[0][row]]
    return outside.map((move) =>
      raise('payment_outside_plan', { ...move.place, employee }, { ...moveDetails(move), paid: move.paid || 0 }),
    )
  })
}
