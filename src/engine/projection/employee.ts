/**
 * Who is being valued. One object serves every row, so that the loop over employees allocates nothing.
 * Figures start as `NaN` rather than 0, which has them stored as floating-point numbers from the first.
 */
export class Employee {
  /** x and s, rounded as the basis says. */
  age = NaN
  service = NaN
  /** The fractional part of `age`, and its rank among the group's `Birthdays`. */
  fraction = NaN
  birthday = 0
  /** The rank in `sexes`. */
  sex = 0
  monthlySalary = NaN
  /** The steps from `age` to retirement, which end on each birthday and at the retirement age. */
  steps = 0
  /** Those that end on a birthday: all, or all but the last. */
  wholeSteps = 0
  /** The years to retirement. Someone past the retirement age retires at once. */
  wait = NaN
}

/** A step starts today or on a birthday, and ends that many years from today. */
export const middleOfStep = (step: number, fraction: number, end: number): number =>
  ((step === 0 ? 0 : step - fraction) + end) * 0.5

/** t: the middle of a step. Retirement stands as the step after the last. */
export function exitTime({ steps, wholeSteps, fraction, wait }: Employee, step: number): number {
  if (step === steps) return wait
  return middleOfStep(step, fraction, step < wholeSteps ? step + 1 - fraction : wait)
}
