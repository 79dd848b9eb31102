/** Makes a case of a gap's steps. It is written only where it has been seen to give the figures that the steps gave. */
import { saveWithCase, withCase } from '../../corpus/edit/add-case.ts'
import { readStored } from '../../corpus/edit/documents.ts'
import { Reader } from '../../corpus/read/reader.ts'
import { changeBasis } from '../../corpus/resolve/terms.ts'
import { withLock } from '../../corpus/writing.ts'
import { cannotAdopt, explainAgain } from '../../messages/explain/failures.ts'
import { caseNames, gapWords } from '../../messages/explain/gap.ts'
import { sameName } from '../../model/corpus/authored.ts'
import { readManifest } from '../../model/corpus/documents.ts'
import { childOf, listOf, mapOf, pick, textOf, without, type RawMap } from '../../model/corpus/raw.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import { Problem, unwrap } from '../../model/failure.ts'
import type { Explanation } from '../../model/results/explanation.ts'
import type { ExplainedGap } from '../../model/results/gap.ts'
import type { BasisChange, BasisSpec } from '../../model/terms/basis.ts'
import type { Language } from '../../model/text.ts'
import { readYaml } from '../../corpus/read/yaml.ts'
import { storedPath } from '../../corpus/read/files.ts'
import { evaluate } from '../evaluate.ts'
import { fingerprintOf, prepare } from '../prepare.ts'

/** Two sums of the same figures differ by no more than this. */
const ROUNDING = 1e-10

/** Ways to write the steps over what the scenario's own case changes already, the plainest first. */
function inputsToTry(own: RawMap, adoption: RawMap, { corpus }: Reader): RawMap[] {
  if (own.basis === undefined) return [{ ...own, ...adoption }]
  const keys = typeof own.basis === 'string' ? readYaml(corpus, storedPath(own.basis)).raw : own.basis
  const basis = adoption.basis ? (changeBasis(keys as BasisSpec, adoption.basis as BasisChange) as unknown as RawMap) : own.basis
  // Entities that are written in full hold the case's changes already.
  return [
    { ...own, ...adoption, basis },
    { ...without(own, 'basis'), ...adoption },
  ]
}

async function reproduces(scenario: Scenario, { steps, columns }: Explanation, { corpus, cache }: Reader): Promise<boolean> {
  const { comparison } = await evaluate(scenario, new Reader(corpus, cache))
  return !!comparison?.columns.every(({ field, ours }) => {
    const found = steps.reduce((sum, { effects }) => sum + effects[field], columns[field].ours)
    return Math.abs(ours - found) <= ROUNDING * Math.max(Math.abs(found), Math.abs(columns[field].ours))
  })
}

export interface Adoption {
  id: string
  manifest: RawMap
}

/** The manifest as it would be. The new case is held to the comparison alone: any other expectation is about our own figures. */
export async function planAdoption(
  scenario: Scenario,
  explanation: Explanation,
  reader: Reader,
  language: Language,
): Promise<Adoption> {
  if (!explanation.adoption) throw new Problem(explanation.steps.length === 0 ? cannotAdopt.noStep : cannotAdopt.changesCensus)
  const before = mapOf(readYaml(reader.corpus, scenario.file).raw)
  const [, ownName] = scenario.id.split('/')
  const own = listOf(before.cases).find((each) => sameName(textOf(childOf(each, 'name')), ownName))
  const name = [ownName, caseNames.explained[language]].filter(Boolean).join('-')
  const expect = pick(childOf(own, 'expect') ?? before.expect, 'compare')
  for (const inputs of inputsToTry(mapOf(childOf(own, 'inputs')), explanation.adoption, reader)) {
    const added = { name, title: gapWords.caseTitle[language], inputs, expect }
    const manifest = withCase(reader.corpus, before, added, caseNames.original[language])
    const read = readManifest(manifest, scenario.file)
    if (read.ok && (await reproduces(read.value.at(-1)!, explanation, reader))) return { id: read.value.at(-1)!.id, manifest }
  }
  throw new Problem(cannotAdopt.unwritable)
}

/** Gives the new case's id. Nothing is written if a file has changed since the gap was explained. */
export async function adopt(scenario: Scenario, gap: ExplainedGap, reader: Reader, language: Language): Promise<string> {
  const { corpus } = reader
  const stored = readStored(corpus, scenario.file)
  const read = readManifest(unwrap(stored.raw), scenario.file)
  const current = read.ok ? read.value.find(({ id }) => id === scenario.id) : undefined
  if (!current || fingerprintOf(await prepare(current, reader)) !== gap.outcome.fingerprint) throw new Problem(explainAgain)
  const { id, manifest } = await planAdoption(current, gap.explanation, reader, language)
  await withLock(corpus, async (write) => {
    if (readStored(corpus, scenario.file).version !== stored.version) throw new Problem(explainAgain)
    await saveWithCase(corpus, write, stored, scenario.id, manifest)
  })
  return id
}
