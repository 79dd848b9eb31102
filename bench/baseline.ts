/** Times the four reference workloads against two runners in Python, whose generator also supplies the expected figures. */
import { join } from 'node:path'
import { etalon, once, printRow, shown, sideBySide, type Job } from './measure.ts'

const baselines = { pandas: 'pandas_runner.py', Numba: 'numba_runner.py' }

export function timeAgainstBaseline(work: string, peer: string, python: string, runs: number, seed: number): void {
  const env = { NUMBA_CACHE_DIR: join(work, 'numba') }
  const script = (file: string, ...args: string[]): Job => ({ command: [python, '-B', join(peer, file), ...args], env })
  once(script('workloads.py', work, String(seed)))
  // Numba compiles its kernel on the first run, and keeps it.
  once(script(baselines.Numba, join(work, 'small')))
  printRow(['workload', ...Object.keys(baselines), 'Etalon', 'ratio to the faster'], true)
  for (const name of ['large', 'sensitivities', 'many', 'small']) {
    const corpus = join(work, name)
    const jobs = Object.values(baselines).map((file) => script(file, corpus))
    const [ours, ...theirs] = sideBySide([{ command: etalon('run', '-C', corpus) }, ...jobs], runs)
    const ratio = Math.min(...theirs.map(({ seconds }) => seconds)) / ours.seconds
    printRow([`\`${name}\``, ...theirs.map(shown), shown(ours), `${ratio.toFixed(1)}×`])
  }
}
