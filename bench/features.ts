/** Times what users do, through the command line, at each size. */
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { basis, inputs, MOST_WORKBOOK_ROWS, writeFeatureCorpora, writeManifests, writerIn } from './corpus.ts'
import { etalon, once, printRow, shown, sideBySide, type Job } from './measure.ts'

const MANIFESTS = 10_000

function jobsIn(folder: string, size: number): Record<string, Job | null> {
  const [all, frozen, archive] = ['all', 'frozen', 'evidence.zip'].map((name) => join(folder, name))
  const run = (id: string): Job => ({ command: etalon('run', id, '-C', all) })
  const atRate = (discount: object | string) => (): void => writerIn(frozen)(inputs.basis, { ...basis, discount })
  const onFrozen = (...args: string[]): Job => ({ command: etalon(...args, '-C', frozen), before: atRate(basis.discount) })
  const clear = (path: string) => (): void => rmSync(path, { recursive: true, force: true })
  const small = size <= MOST_WORKBOOK_ROWS
  return {
    'value, `prorata`': run('prorata'),
    'value, `ifric-2021`': run('ifric-2021'),
    'value, `first-years`': run('first-years'),
    'value, `formula`': run('formula'),
    'value a French CSV': run('french'),
    'value a workbook': small ? run('workbook') : null,
    trajectories: run('trajectoires'),
    waterfall: run('waterfall'),
    compare: { ...run('compare'), status: 1 },
    approve: {
      ...onFrozen('approve', 'golden', '--by', 'Etalon project', '--reason', 'Benchmark'),
      before: clear(join(frozen, 'golden')),
    },
    'run against a golden': onFrozen('run'),
    'diff, everyone moved': { ...onFrozen('diff', 'golden'), before: atRate('5%'), status: 1 },
    'HTML report': onFrozen('run', '--html', join(folder, 'report.html')),
    'result as a workbook': small ? onFrozen('show', 'golden', '--xlsx', join(folder, 'result.xlsx')) : null,
    export: { ...onFrozen('export', archive), before: () => [clear(archive), atRate(basis.discount)].forEach((step) => step()) },
    verify: { command: etalon('verify', archive) },
    'verify and replay': { command: etalon('verify', archive, '--replay') },
    strength: { ...onFrozen('strength'), status: 1 },
  }
}

export async function timeFeatures(work: string, sizes: number[], runs: number, seed: number): Promise<void> {
  const columns: Record<string, string>[] = []
  for (const size of sizes) {
    const folder = join(work, String(size))
    await writeFeatureCorpora(join(folder, 'all'), join(folder, 'frozen'), size, seed)
    const time = (job: Job): string => shown(size > MOST_WORKBOOK_ROWS ? once(job) : sideBySide([job], runs)[0])
    columns.push(Object.fromEntries(Object.entries(jobsIn(folder, size)).map(([name, job]) => [name, job ? time(job) : ''])))
    rmSync(folder, { recursive: true })
  }
  printRow(['employees', ...sizes.map((size) => size.toLocaleString('en'))], true)
  for (const name of Object.keys(columns[0])) printRow([name, ...columns.map((column) => column[name])])

  const many = join(work, 'manifests')
  writeManifests(many, MANIFESTS, seed)
  const exported = once({ command: etalon('export', join(work, 'manifests.zip'), '-C', many) })
  console.log(`\nExport of ${MANIFESTS.toLocaleString('en')} manifests: ${shown(exported)}.`)
}
