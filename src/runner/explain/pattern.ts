/** Tells noise from the trace of a rule: a rule's gaps follow age, service or sex. */
import { Target } from './fit.ts'
import type { Fit, Panel } from './panel.ts'

/** A curve through noise divides its gaps by less than this. */
const CLOSER = 1.5

/** Whether a smooth curve of age, service and sex takes up much of what a fit leaves in the first column. */
export function followsPattern(panel: Panel, fit: Fit): boolean {
  const { figures, roundings } = panel.theirs
  const target = new Target([figures[0]], roundings)
  const gaps = fit.gaps.subarray(0, target.size)
  const { age, service } = panel.columns([])
  const { sex } = panel.calculation.inputs.census
  const ofAge = [0, 1, 2, 3].map((power) => age.map((years) => ((years - 40) / 20) ** power))
  const terms = [
    ...ofAge,
    ...ofAge.slice(0, 3).map((term) => term.map((value, row) => value * sex[row])),
    ...[1, 2].map((power) => service.map((years) => (years / 20) ** power)),
  ]
  return target.loss(gaps) - target.loss(target.regress(gaps, terms).left) > Math.log(CLOSER)
}
