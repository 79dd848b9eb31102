/**
 * Who is being valued. One object serves every row, so that the loop over employees allocates nothing.
 * Figures start as `NaN` rather than 0, which has them stored as floating-point numbers from the first.
 */
export class Employee {
  /** x and s, rounded as the basis says. */
  age = NaN
  service = NaN
  /** The fractional part of `age`, and a rank that is the same only where that is. */
  fraction = NaN
  birthday = 0
  /** The rank in `sexes`. */
  sex = 0
  monthlySalary = NaN
  /** The steps from `age` to retirement, which end on each birthday and at the retirement age. */
  steps = 0
  /** The last step, where it ends between two birthdays; otherwise -1. */
  shortStep = 0
}
