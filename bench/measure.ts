/** Times whole processes, start-up included. */
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

export interface Job {
  command: string[]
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

export function once({ command, before, status: wanted = 0 }: Job): Measure {
  before?.()
  const [program, ...args] = [...GNU_TIME, ...command]
  const start = performance.now()
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28 })
  const seconds = (performance.now() - start) / 1000
  if (status !== wanted) throw new Error(`${command.join(' ')} exited with ${status}\n${stdout.slice(-2000)}${stderr}`)
  return { seconds, megabytes: GNU_TIME.length > 0 ? Number(stderr.trim().split('\n').at(-1)) / 1024 : NaN }
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Medians of jobs that take turns, so that a busy moment weighs on all alike. */
export function sideBySide(jobs: Job[], runs: number): Measure[] {
  const rounds = Array.from({ length: runs }, () => jobs.map(once))
  return jobs.map((_job, index) => ({
    seconds: median(rounds.map((round) => round[index].seconds)),
    megabytes: median(rounds.map((round) => round[index].megabytes)),
  }))
}

export const shown = ({ seconds, megabytes }: Measure): string =>
  `${seconds.toFixed(2)} s${megabytes ? `, ${Math.round(megabytes)} MB` : ''}`

export function printRow(cells: string[], heading = false): void {
  console.log(`| ${cells.join(' | ')} |${heading ? `\n|${' --- |'.repeat(cells.length)}` : ''}`)
}
