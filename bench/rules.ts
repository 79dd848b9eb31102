/** Times each convention and each rule of a plan against the default. */
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { detailedCsv, writerIn } from './corpus.ts'
import { etalon, once, printRow, sideBySide } from './measure.ts'
import { drawYear, seeded } from './people.ts'
import { green, inputs } from './terms.ts'
import { changed, variants } from './variants.ts'

/** A scenario is run this many times in one campaign. The fastest has its census read and its code warm. */
const REPEATS = 8

function valuationSeconds(corpus: string, id: string): number {
  const junit = join(corpus, 'results.xml')
  once({ command: etalon('run', id, '-C', corpus, '--junit', junit) })
  return Math.min(...[...readFileSync(junit, 'utf8').matchAll(/<testcase [^>]*time="([\d.]+)"/g)].map(([, time]) => Number(time)))
}

/** The first is the default's. */
const againstDefault = (seconds: number[], decimals: number): string[] =>
  seconds.map((each) => `${each.toFixed(decimals)} s, ${(each / seconds[0]).toFixed(1)}×`)

export function timeRules(work: string, sizes: number[], runs: number, seed: number): void {
  const corpus = join(work, 'rules')
  const write = writerIn(corpus)
  const cases = Array.from({ length: REPEATS }, (_, rank) => ({ name: String(rank) }))
  const ids = Object.values(variants).map((change, rank) => {
    const id = `variant-${rank}`
    write(`scenarios/${id}.yaml`, green(id, { inputs: changed(change), cases, timeout: 600 }))
    return id
  })
  const columns = sizes.map((size) => {
    write(inputs.census, detailedCsv(drawYear(size, seeded(seed)).closing))
    const jobs = ids.map((id) => ({ command: etalon('run', `${id}/0`, '-C', corpus) }))
    const seconds = sideBySide(jobs, runs).map((measure) => measure.seconds)
    return againstDefault(seconds, 2)
  })
  const alone = ids.map((id) => valuationSeconds(corpus, id))
  columns.push(againstDefault(alone, 3))
  const headcounts = sizes.map((size) => size.toLocaleString('en'))
  printRow(['terms', ...headcounts, `${headcounts.at(-1)}, the valuation alone`], true)
  Object.keys(variants).forEach((name, rank) => printRow([name, ...columns.map((column) => column[rank])]))
  rmSync(corpus, { recursive: true })
}
