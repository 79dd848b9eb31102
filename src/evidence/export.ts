/** Runs a whole corpus afresh, from one snapshot, and writes the archive of that run. */
import type { KeyObject } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { openCorpus, type Corpus } from '../corpus/corpus.ts'
import { listScenarios } from '../corpus/read/scenarios.ts'
import { logLines } from '../messages/reports/evidence.ts'
import { archiveFormat, type Inventory, type Watch } from '../model/evidence.ts'
import type { Campaign } from '../model/results/outcome.ts'
import { isBroken, type Entry } from '../model/corpus/scenario.ts'
import type { Language, Text } from '../model/text.ts'
import { putTo } from '../model/examination/examinee.ts'
import type { Respondent } from '../runner/examine/respondent.ts'
import { keeping } from './answers.ts'
import type { ResultFile } from './results.ts'
import { additions } from '../runner/diff/stored.ts'
import type { Runner } from '../runner/runner.ts'
import { measureStrength } from '../runner/mistakes/strength.ts'
import { dossierOf, type Dossier } from '../reports/dossier.ts'
import { htmlReport } from '../reports/html/report.ts'
import { junitReport } from '../reports/junit.ts'
import { checkOutput, saveOutput, stopIfAborted } from '../reports/output.ts'
import { blameTemporaryDisk, withPrivateFolder } from '../reports/private-folder.ts'
import { Bag } from './archive/bag.ts'
import { payloadFiles, resultPath, type ArchiveIndex } from './archive/layout.ts'
import { BLOCK } from './archive/packer.ts'
import { runWhole, writeAllResults } from './runs.ts'
import { ownCampaign, snapshotOf, withTrueCauses } from './snapshot/snapshot.ts'

export interface ExportOptions extends Watch {
  language: Language
  originals: boolean
  /** Names that are used as ids are replaced, unless this or `originals` is set. */
  keepNames?: boolean
  /** Also plants the typical mistakes, and reports which the corpus catches. */
  strength: boolean
  key?: KeyObject
  /** Another party to examine. The archive then holds only the scenarios that are put to them, and their answers. */
  respondent?: Respondent
}

export interface Exported {
  /** As its owner may see it, with the full cause of each error, and with true ids. */
  campaign: Campaign
  inventory: Inventory
  digest: string
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 1)}\n`

function documentsOf(dossier: Dossier, log: string[], language: Language): Record<string, string> {
  const { campaign, coverage, strength } = dossier
  // Each result file lists its anomalies in full, and the report words the terms, which the corpus states.
  const outcomes = campaign.outcomes.map((outcome) => ({ ...outcome, anomalies: undefined, terms: undefined }))
  return {
    [payloadFiles.report]: htmlReport(dossier, language),
    [payloadFiles.campaign]: json({ ...campaign, outcomes }),
    ...(coverage && { [payloadFiles.coverage]: json(coverage) }),
    [payloadFiles.junit]: junitReport(dossier, language),
    [payloadFiles.log]: log.join(''),
    ...(strength && { [payloadFiles.strength]: json(strength) }),
  }
}

function resultFilesOf(entries: Entry[], { outcomes }: Campaign): ResultFile[] {
  return entries.flatMap((scenario, rank) =>
    isBroken(scenario) || outcomes[rank].status === 'error' ? [] : [{ scenario, file: resultPath(rank, scenario.id) }],
  )
}

async function fill(folder: string, bag: Bag, runner: Runner, source: Corpus, options: ExportOptions): Promise<Exported> {
  const { language, originals, keepNames, key, signal, onProgress } = options
  const log: string[] = []
  const note = (text: Text): void => void log.push(`${new Date().toISOString()}  ${text[language].replace(/\p{Cc}/gu, ' ')}\n`)

  const respondent = options.respondent && keeping(options.respondent)
  const examinee = respondent?.examinee.kind
  note(logLines.started)
  onProgress?.('snapshot', 0, 0)
  const snapshot = await snapshotOf(runner, source, { folder, originals, keepNames, language, examinee }, signal)
  const { inventory } = snapshot
  bag.add(snapshot.files)
  note(logLines.copied(snapshot.files.length))
  const corpus = openCorpus(join(folder, 'corpus'))
  const entries = snapshot.entries ?? putTo(examinee, listScenarios(corpus))
  const ran = await runWhole(runner, corpus, entries, { ...options, respondent, keepResults: true }, (outcome) =>
    note(logLines.outcome(outcome)),
  )
  note(logLines.finished(ran))
  // An examinee is asked once, on the copy, so that their answers hold nothing that the copy hides.
  const campaign = respondent
    ? withTrueCauses(ran, snapshot, 'failures')
    : await ownCampaign(runner, source, ran, snapshot, options)
  const shown = withTrueCauses(ran, snapshot, 'shown')

  onProgress?.('results', 0, 0)
  const results = respondent ? [] : resultFilesOf(entries, ran)
  const answers = (await respondent?.save(folder)) ?? []
  await writeAllResults(runner, corpus, folder, results, signal)
  bag.add([...answers, ...results.map(({ file }) => file)])
  const strength = options.strength
    ? await measureStrength(runner, corpus, entries, {
        signal,
        onProgress: (done, total) => onProgress?.('strength', done, total),
      })
    : undefined
  note(logLines.packing)

  const dossier = { ...dossierOf(corpus, shown), strength, inventory, originals }
  const documents = documentsOf(dossier, log, language)
  const index: ArchiveIndex = {
    corpus: corpus.name,
    versions: dossier.versions,
    knows: additions(),
    examinee: dossier.campaign.examinee,
    originals,
    ...inventory,
    renamed: bag.renamed,
  }
  documents[payloadFiles.index] = json({ format: archiveFormat(index.examinee), ...index })
  for (const [file, content] of Object.entries(documents)) await writeFile(join(folder, file), content)
  bag.add(Object.keys(documents))
  return { campaign, inventory, digest: await bag.close({ campaign, language, key }) }
}

export async function exportArchive(runner: Runner, corpus: Corpus, file: string, options: ExportOptions): Promise<Exported> {
  const output = { path: file, kind: 'archive', corpus } as const
  await checkOutput(output)
  return withPrivateFolder(async (folder) => {
    const bag = new Bag(folder, options)
    const exported = await fill(folder, bag, runner, corpus, options)
      .finally(() => bag.abandon())
      .catch(blameTemporaryDisk)
    await saveOutput(output, async (stream) => {
      await pipeline(createReadStream(bag.file, { highWaterMark: BLOCK }), stream)
      stopIfAborted(options.signal)
    })
    return exported
  })
}
