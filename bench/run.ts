import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command, Argument } from 'commander'
import { timeAgainstBaseline } from './baseline.ts'
import { timeFeatures } from './features.ts'
import { shown, sideBySide } from './measure.ts'
import { timeRules } from './rules.ts'

const program = new Command('npm run bench --')
  .addArgument(new Argument('[part]').choices(['baseline', 'features', 'rules']))
  .option('--peer <dir>', 'the folder of the baselines: pandas_runner.py, numba_runner.py and workloads.py', '../shared/peer')
  .option('--python <program>', 'a Python with pandas, Polars, Numba and PyYAML', '/usr/bin/python3')
  .option('--sizes <list>', 'headcounts for the features and the rules', '1000,100000')
  .option('--runs <count>', 'timings behind each median', Number, 5)
  .option('--seed <number>', 'of the invented people', Number, 1)
  .parse()
const [part] = program.args
const { peer, python, sizes, runs, seed } = program.opts<{
  peer: string
  python: string
  sizes: string
  runs: number
  seed: number
}>()
const headcounts = sizes.split(',').map(Number)
const isWanted = (name: string): boolean => part === undefined || part === name

const [idle] = sideBySide([{ command: [process.execPath, '-e', ''] }], runs)
console.log(
  `${availableParallelism()} × ${cpus()[0].model}, Node ${process.version}, which starts in ${shown(idle)}. Medians of ${runs}.\n`,
)
const work = mkdtempSync(join(tmpdir(), 'etalon-bench-'))
try {
  if (isWanted('baseline')) {
    if (existsSync(peer)) timeAgainstBaseline(work, peer, python, runs, seed)
    else console.log(`No baseline in ${peer}: name its folder with --peer.`)
    console.log()
  }
  if (isWanted('features')) {
    await timeFeatures(work, headcounts, runs, seed)
    console.log()
  }
  if (isWanted('rules')) timeRules(work, headcounts, runs, seed)
} finally {
  rmSync(work, { recursive: true, force: true })
}
