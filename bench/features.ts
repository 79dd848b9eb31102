/** Times what users do, through the command line, at each size. */
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { MOST_WORKBOOK_ROWS, writeFeatureCorpora, writeManifests, writerIn } from './corpus.ts'
import { answerWrongly, MOST_EXAM_ROWS, writeExamCorpus } from './exam.ts'
import { etalon, once, medianUnlessSlow, printRow, shown, SIGNED, type Job } from './measure.ts'
import { basis, inputs } from './terms.ts'

const MANIFESTS = 10_000

function jobsIn(folder: string, size: number): Record<string, Job | null> {
  const [all, frozen, archive] = ['all', 'frozen', 'evidence.zip'].map((name) => join(folder, name))
  const onAll = (...args: string[]): Job => ({ command: etalon(...args, '-C', all) })
  const run = (id: string): Job => onAll('run', id)
  const atRate = (discount: object | string) => (): void => writerIn(frozen)(inputs.basis, { ...basis, discount })
  const onFrozen = (...args: string[]): Job => ({ command: etalon(...args, '-C', frozen), before: atRate(basis.discount) })
  const clear = (path: string) => (): void => rmSync(path, { recursive: true, force: true })
  const small = size <= MOST_WORKBOOK_ROWS
  return {
    'value, `prorata`': run('prorata'),
    'value, `ifric-2021`': run('ifric-2021'),
    'value, `first-years`': run('first-years'),
    'value, `formula`': run('formula'),
    'value, far from the default': run('far'),
    'value awards': run('awards'),
    'value a French CSV': run('french'),
    'value a workbook': small ? run('workbook') : null,
    trajectories: run('trajectoires'),
    waterfall: run('waterfall'),
    'year-end, with assets and sensitivities': run('year-end'),
    'its note, in Word and Excel': onAll('note', 'year-end', join(folder, 'note.docx'), join(folder, 'note.xlsx')),
    compare: { ...run('compare'), status: 1 },
    'explain a gap': small ? onAll('explain', 'gap') : null,
    'explain it, with the memo': small ? onAll('explain', 'gap', '--memo', join(folder, 'memo.docx')) : null,
    'explain, where nothing fits': small ? { ...onAll('explain', 'compare'), status: 1 } : null,
    approve: {
      ...onFrozen('approve', 'golden', ...SIGNED),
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

async function examJobs(folder: string, size: number, seed: number): Promise<Record<string, Job>> {
  const [corpus, exam, answers] = ['exam', 'exam.xlsx', 'answers.xlsx'].map((name) => join(folder, name))
  const write = { command: etalon('exam', exam, '-C', corpus) }
  writeExamCorpus(corpus, size, seed)
  once(write)
  await answerWrongly(exam, answers)
  return {
    'write an exam': write,
    'mark it, every answer wrong': { command: etalon('run', '--answers', answers, '-C', corpus), status: 1 },
  }
}

export async function timeFeatures(work: string, sizes: number[], runs: number, seed: number): Promise<void> {
  const columns: Record<string, string>[] = []
  for (const size of sizes) {
    const folder = join(work, String(size))
    await writeFeatureCorpora(join(folder, 'all'), join(folder, 'frozen'), size, seed)
    const jobs = { ...jobsIn(folder, size), ...(size <= MOST_EXAM_ROWS && (await examJobs(folder, size, seed))) }
    columns.push(
      Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, job ? shown(medianUnlessSlow(job, runs)) : ''])),
    )
    rmSync(folder, { recursive: true })
  }
  printRow(['employees', ...sizes.map((size) => size.toLocaleString('en'))], true)
  for (const name of new Set(columns.flatMap(Object.keys))) printRow([name, ...columns.map((column) => column[name] ?? '')])

  const many = join(work, 'manifests')
  writeManifests(many, MANIFESTS, seed)
  const exported = once({ command: etalon('export', join(work, 'manifests.zip'), '-C', many) })
  console.log(`\nExport of ${MANIFESTS.toLocaleString('en')} manifests: ${shown(exported)}.`)
}
