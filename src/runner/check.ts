/** Validates a corpus without calculating. */
import { listRetired, readDocument, readRequirements } from '../corpus/corpus.ts'
import { exists, isYaml, listFiles } from '../corpus/read/files.ts'
import { listOracles, sealState } from '../corpus/approvals/oracles.ts'
import { readSettings, Reader } from '../corpus/read/reader.ts'
import { resolveBasis } from '../corpus/resolve/terms.ts'
import { resolveCalculation } from '../corpus/resolve/calculation.ts'
import { listScenarios } from '../corpus/read/scenarios.ts'
import { emptyCorpus } from '../messages/campaign.ts'
import { goldenEdited, goldenMissing, refused, sealFailure } from '../messages/checks.ts'
import { orphanSettings } from '../messages/corpus.ts'
import { attempt } from '../messages/failures.ts'
import { isBlocking } from '../model/results/anomaly.ts'
import { isWarning, type Raised } from '../model/results/warnings.ts'
import { unwrap, type Failure } from '../model/failure.ts'
import { isBroken, isOrphan, type Entry } from '../model/corpus/scenario.ts'
import { planSchema } from '../model/terms/plan.ts'
import { tally } from './judge/anomalies.ts'
import { anomaliesOf } from './pipelines.ts'
import { prepare } from './prepare.ts'

export interface Finding extends Failure {
  /** The scenarios that it stops. */
  scenarios: string[]
}

export interface CheckReport {
  scenarios: number
  findings: Finding[]
  /** What the inputs raise that stops nothing. */
  warned: Raised[]
}

async function checkEntry(entry: Entry, reader: Reader, warned: Raised[]): Promise<Failure[]> {
  if (isBroken(entry)) return entry.failures
  const { calculation, oracle, golden } = await prepare(entry, reader)
  const { counts, first } = tally(entry.type === 'red' ? [] : anomaliesOf(calculation))
  const blocking = counts.filter(isBlocking)
  if (counts.some(isWarning)) warned.push({ id: entry.id, anomalyCounts: counts, anomalies: first.filter(isWarning) })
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
  const warned: Raised[] = []
  for (const entry of entries)
    await record(() => checkEntry(entry, new Reader(reader.corpus, reader.cache), warned), isOrphan(entry) ? undefined : entry.id)
  for (const work of fileChecks(entries, reader)) await record(work)
  return { scenarios: entries.filter((entry) => !isOrphan(entry)).length, findings: [...findings.values()], warned }
}
