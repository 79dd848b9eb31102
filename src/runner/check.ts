/** Validates a corpus without calculating. */
import { listRetired, readDocument, readRequirements } from '../corpus/corpus.ts'
import { exists, isYaml, listFiles } from '../corpus/read/files.ts'
import { goldenPath, listGoldens } from '../corpus/approvals/golden.ts'
import { listOracles, sealState } from '../corpus/approvals/oracles.ts'
import { readSettings, Reader } from '../corpus/read/reader.ts'
import { resolveBasis } from '../corpus/resolve/terms.ts'
import { resolveCalculation } from '../corpus/resolve/calculation.ts'
import { listScenarios } from '../corpus/read/scenarios.ts'
import { checkCensus } from '../engine/index.ts'
import { emptyCorpus } from '../messages/campaign.ts'
import { goldenEdited, goldenMissing, refused, sealFailure } from '../messages/checks.ts'
import { orphanGolden, orphanSettings } from '../messages/corpus.ts'
import { attempt } from '../messages/failures.ts'
import { isBlocking, type Anomaly } from '../model/results/anomaly.ts'
import { unwrap, type Failure } from '../model/failure.ts'
import { isBroken, type Entry } from '../model/corpus/scenario.ts'
import { planSchema } from '../model/terms/plan.ts'
import { about, photosOf } from '../model/pipelines.ts'
import { tally } from './judge/anomalies.ts'
import { prepare } from './prepare.ts'

export interface Finding extends Failure {
  /** The scenarios that it stops. */
  scenarios: string[]
}

export interface CheckReport {
  scenarios: number
  findings: Finding[]
}

async function checkEntry(entry: Entry, reader: Reader): Promise<Failure[]> {
  if (isBroken(entry)) return entry.failures
  const { calculation, oracle, golden } = await prepare(entry, reader)
  const anomalies = (): Anomaly[] =>
    photosOf(calculation).flatMap((photo) => checkCensus(photo, about(calculation.pipeline).values))
  const blocking = entry.type === 'red' ? [] : tally(anomalies()).counts.filter(isBlocking)
  return [
    blocking.length > 0 && refused(blocking),
    oracle !== undefined && oracle.seal !== 'intact' && sealFailure(oracle.seal, oracle.id),
    golden?.state === 'missing' && goldenMissing,
    golden?.state === 'edited' && goldenEdited(golden.file),
  ].filter((failure) => failure !== false)
}

/** What no scenario may reach: unused files and orphans. Each check throws its failures or returns them. */
function fileChecks(entries: Entry[], reader: Reader): (() => Failure[] | Promise<Failure[]>)[] {
  const { corpus } = reader
  const yamlUnder = (folder: string): string[] => listFiles(corpus, folder).filter(isYaml)
  const reads = (read: () => unknown) => async (): Promise<Failure[]> => {
    await read()
    return []
  }
  const expected = new Set(entries.filter((entry) => 'expect' in entry && entry.expect.golden).map(({ id }) => goldenPath(id)))
  // A broken manifest may well own a golden, for itself or for a case.
  const mayOwn = (file: string): boolean =>
    entries.some((entry) => isBroken(entry) && file.startsWith(goldenPath(entry.id).replace(/\.json$/, '')))
  return [
    reads(() => readRequirements(corpus)),
    reads(() => listRetired(corpus)),
    ...yamlUnder('bases').map((file) => reads(() => resolveBasis(file, reader))),
    ...yamlUnder('plans').map((file) => reads(() => readDocument(corpus, file, planSchema))),
    ...[...yamlUnder('datasets'), ...yamlUnder('tables')].map((file) => {
      const dataset = file.replace(/\.ya?ml$/i, '')
      return exists(corpus, dataset) ? reads(() => readSettings(corpus, dataset)) : () => [orphanSettings(file)]
    }),
    ...listOracles(corpus).map((entry) => async () => {
      const oracle = unwrap(entry.oracle)
      const seal = sealState(oracle, await resolveCalculation(oracle, reader, entry.file))
      return seal === 'intact' ? [] : [sealFailure(seal, oracle.id)]
    }),
    () => listGoldens(corpus).flatMap((file) => (expected.has(file) || mayOwn(file) ? [] : [orphanGolden(file)])),
    () => (entries.length === 0 ? [{ code: 'empty_corpus', text: emptyCorpus }] : []),
  ]
}

export async function check(reader: Reader): Promise<CheckReport> {
  const entries = listScenarios(reader.corpus)
  const findings = new Map<string, Finding>()
  const record = async (work: () => Failure[] | Promise<Failure[]>, scenario?: string): Promise<void> => {
    const found = await attempt(work)
    for (const failure of found.ok ? found.value : found.failures) {
      const finding = findings.get(failure.text.en) ?? { ...failure, scenarios: [] }
      if (scenario) finding.scenarios.push(scenario)
      findings.set(failure.text.en, finding)
    }
  }
  for (const entry of entries) await record(() => checkEntry(entry, new Reader(reader.corpus, reader.cache)), entry.id)
  for (const work of fileChecks(entries, reader)) await record(work)
  return { scenarios: entries.length, findings: [...findings.values()] }
}
