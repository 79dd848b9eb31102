/** Times whole processes, start-up included. */
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

export interface Job {
  command: string[]
  /** Added to this process's own. */
  env?: Record<string, string>
  /** Runs before each timing, off the clock. */
  before?: () => void
  /** The exit status of a job that did its work. */
  status?: number
}

export interface Measure {
  seconds: number
  /** Peak resident memory, where GNU time is there to tell it. */
  megabytes: number
}

const GNU_TIME = process.platform === 'linux' && existsSync('/usr/bin/time') ? ['/usr/bin/time', '-f', '%M'] : []

export const etalon = (...args: string[]): string[] => [process.execPath, 'out/cli/etalon.js', '--lang', 'en', ...args]

export const SIGNED = ['--by', 'Etalon project', '--reason', 'Benchmark']

const CAPTURED = { encoding: 'utf8', maxBuffer: 2 ** 28 } as const

export const outputOf = ([program, ...args]: string[]): string => execFileSync(program, args, CAPTURED)

export function once({ command, env, before, status: wanted = 0 }: Job): Measure {
  before?.()
  const [program, ...args] = [...GNU_TIME, ...command]
  const start = performance.now()
  const { status, stdout, stderr } = spawnSync(program, args, { ...CAPTURED, env: { ...process.env, ...env } })
  const seconds = (performance.now() - start) / 1000
  if (status !== wanted) throw new Error(`${command.join(' ')} exited with ${status}\n${stdout.slice(-2000)}${stderr}`)
  return { seconds, megabytes: GNU_TIME.length > 0 ? Number(stderr.trim().split('\n').at(-1)) / 1024 : NaN }
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]

const medianOf = (measures: Measure[]): Measure => ({
  seconds: median(measures.map(({ seconds }) => seconds)),
  megabytes: median(measures.map(({ megabytes }) => megabytes)),
})

/** Medians of jobs that take turns, so that a busy moment weighs on all alike. */
export function sideBySide(jobs: Job[], runs: number): Measure[] {
  const rounds = Array.from({ length: runs }, () => jobs.map(once))
  return jobs.map((_job, index) => medianOf(rounds.map((round) => round[index])))
}

/** A job that takes longer than this is timed once. */
const SLOW_SECONDS = 2

export function medianUnlessSlow(job: Job, runs: number): Measure {
  const first = once(job)
  return first.seconds > SLOW_SECONDS ? first : medianOf([first, ...Array.from({ length: runs - 1 }, () => once(job))])
}

export const shown = ({ seconds, megabytes }: Measure): string =>
  `${seconds.toFixed(2)} s${megabytes ? `, ${Math.round(megabytes)} MB` : ''}`

export function printRow(cells: string[], heading = false): void {
  console.log(`| ${cells.join(' | ')} |${heading ? `\n|${' --- |'.repeat(cells.length)}` : ''}`)
}
