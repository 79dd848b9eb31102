/** The actuarial calculations. They are pure: no file, clock, locale or thread has a say in a figure. */
export { checkCensus } from './census/photo.ts'
export { checkValuation, dbo, someOf, trace, valueEmployees } from './dbo.ts'
export { trajectoires } from './trajectoires.ts'
export type { Spread } from './valuation/payroll.ts'
export { sliceWorks } from './valuation/works.ts'
export { checkWaterfall } from './waterfall/checks.ts'
export { waterfall, waterfallTraces } from './waterfall/waterfall.ts'
export { years } from './years.ts'
