export const exit = { passed: 0, failed: 1, usage: 2 } as const
export type ExitCode = (typeof exit)[keyof typeof exit]

export const exitFor = (passed: boolean): ExitCode => (passed ? exit.passed : exit.failed)
