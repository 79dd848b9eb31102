/** Times the four reference workloads against a pandas and NumPy runner, which also supplies their expected figures. */
import { join } from 'node:path'
import { etalon, once, printRow, shown, sideBySide } from './measure.ts'

export function timeAgainstBaseline(work: string, peer: string, python: string, runs: number, seed: number): void {
  once({ command: [python, '-B', join(peer, 'workloads.py'), work, String(seed)] })
  printRow(['workload', 'pandas', 'Etalon', 'ratio'], true)
  for (const name of ['large', 'sensitivities', 'many', 'small']) {
    const corpus = join(work, name)
    const jobs = [{ command: [python, '-B', join(peer, 'pandas_runner.py'), corpus] }, { command: etalon('run', '-C', corpus) }]
    const [theirs, ours] = sideBySide(jobs, runs)
    printRow([`\`${name}\``, shown(theirs), shown(ours), `${(theirs.seconds / ours.seconds).toFixed(1)}×`])
  }
}
