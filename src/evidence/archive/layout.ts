/** The files of an archive. Later releases must read all that is fixed here: see docs/auditors.md. */
import * as z from 'zod/mini'
import { extraFields } from '../../model/datasets/dataset.ts'
import { origins } from '../../model/corpus/oracle.ts'
import { scenarioTypes } from '../../model/corpus/manifest.ts'
import { examineeSchema } from '../../model/examination/examinee.ts'
import { statuses } from '../../model/results/outcome.ts'
import { mistakes } from '../../model/results/strength.ts'

export const BAG_FOLDER = 'etalon-evidence'
export const PAYLOAD = 'data/'

export const tagFiles = {
  declaration: 'bagit.txt',
  info: 'bag-info.txt',
  manifest: 'manifest-sha256.txt',
  tagManifest: 'tagmanifest-sha256.txt',
  guide: 'HOW-TO-CHECK.txt',
  signer: 'signer.pem',
  signature: 'signature.bin',
}

/** Under `data/`, beside `corpus/`, `originals/` and `results/`. */
export const payloadFiles = {
  index: 'evidence.json',
  campaign: 'campaign.json',
  coverage: 'coverage.json',
  strength: 'strength.json',
  report: 'report.html',
  junit: 'junit.xml',
  log: 'log.txt',
  /** An examination's only result file. */
  answers: 'results/answers.json',
}

/** The rank keeps clear of the names that Windows reserves. */
export const resultPath = (rank: number, id: string): string => `results/${rank + 1}-${id.replace('/', '+')}.jsonl`

const reading = z.union([
  z.object({ kind: z.enum(['census', 'movements', 'mortality', 'curve']), extra: z.optional(z.array(z.enum(extraFields))) }),
  z.object({
    kind: z.literal('comparison'),
    key: z.array(z.string()),
    columns: z.record(z.string(), z.string()),
    sheet: z.optional(z.string()),
  }),
])

const label = z.string().check(z.maxLength(10_000))

/** What a reader takes from `evidence.json`. */
export const indexSchema = z.object({
  corpus: label,
  versions: z.object({ etalon: label, runtime: label }),
  /** The fields, anomalies and mends that had been added since 0.1.0, which wrote none. */
  knows: z.optional(z.array(z.string())),
  examinee: z.optional(examineeSchema),
  originals: z.boolean(),
  names: z.optional(z.object({ count: z.number(), files: z.array(label), kept: z.boolean() })),
  datasets: z.array(z.object({ path: z.string(), reading, sha256: z.nullable(z.string()) })),
  /** The true path of each file under `data/` whose name had to be made plain. */
  renamed: z.array(z.object({ stored: z.string(), path: z.string() })),
})

/** What a reader takes from `campaign.json`. */
export const recordedCampaignSchema = z.object({
  id: label,
  startedAt: z.iso.datetime(),
  verdict: z.enum(['passed', 'failed']),
  outcomes: z.array(
    z.object({
      id: label,
      file: z.string(),
      type: z.nullable(z.enum(scenarioTypes)),
      status: z.enum(statuses),
      figures: z.unknown(),
      checks: z.optional(z.array(z.object({ kind: label, actual: z.optional(z.unknown()) }))),
      oracle: z.optional(
        z.object({ origin: z.enum(origins), seals: z.array(z.object({ by: label })), pinsNoAmount: z.optional(z.boolean()) }),
      ),
      reference: z.array(z.string()),
      covers: z.array(z.string()),
      failures: z.array(z.object({ code: label })),
      golden: z.optional(z.unknown()),
      reported: z.optional(z.object({ source: z.string() })),
      comparison: z.optional(
        z.object({
          sample: z.boolean(),
          onlyOurs: z.object({ count: z.number() }),
          compared: z.number(),
          columns: z.array(z.object({ field: label, ours: z.unknown(), theirs: z.unknown(), outsideTolerance: z.number() })),
        }),
      ),
    }),
  ),
})

/** What a reader takes from `strength.json`. */
export const strengthSchema = z.object({
  results: z
    .array(
      z.object({
        mistake: z.enum(mistakes),
        caught: z.enum(['kill', 'green', 'missed']),
        by: z.array(label),
        exercised: z.boolean(),
      }),
    )
    .check(z.minLength(1)),
  tried: z.number(),
  leftOut: z.array(label),
})

export type ArchiveIndex = z.infer<typeof indexSchema>
export type RecordedCampaign = z.infer<typeof recordedCampaignSchema>
