/**
 * A convention's formulas, to be called as methods. Each convention then has a shape of its own, by which the JavaScript engine
 * inlines up to four of them in one loop. A plain function is inlined only until the thread has met a second convention.
 */
export const chosen = <T extends object>(formulas: T): T => Object.create(formulas) as T
