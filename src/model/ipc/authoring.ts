/** Calls of the Editor, Assumptions and Datasets screens, served by the utility process. */
import * as z from 'zod/mini'
import { anomalyCodes, type Anomaly } from '../results/anomaly.ts'
import type { Saving, StoredDocument } from '../corpus/authored.ts'
import type { Day } from '../day.ts'
import type { Attempt } from '../failure.ts'
import type { Inventory, TrialRun, Use } from '../corpus/inventory.ts'
import { manifestLimits } from '../corpus/limits.ts'
import type { SealState } from '../results/outcome.ts'
import { isRaw, type Raw, type RawMap } from '../corpus/raw.ts'
import { pasteRequest, type Pasted } from '../datasets/pasted.ts'
import type { Survey, SurveyedRow } from '../datasets/survey.ts'
import { nothing, range, reads, signature, token, writes, type Page } from './call.ts'

const file = z.string()
const version = z.string()
const source = z.string().check(z.maxLength(manifestLimits.bytes))
const raw = z.custom<Raw>(isRaw)

export const fileKinds = ['census', 'movements', 'mortality', 'curve', 'comparison'] as const
export type FileKind = (typeof fileKinds)[number]

/** A file of the corpus or, with a `token`, one that is not imported yet. The kind and the date are guessed unless given. */
const surveyed = z.object({
  file,
  token: z.optional(token),
  kind: z.optional(z.enum(fileKinds)),
  settings: raw,
  date: z.optional(z.int()),
})

export type Surveyed = z.infer<typeof surveyed>

export interface OpenedDataset {
  settings: StoredDocument
  /** What the scenarios that use it say of it. */
  isComparison: boolean
  date?: Day
}

export interface SealedOracle {
  id: string
  file: string
  /** Fails where its inputs cannot be read. */
  seal: Attempt<SealState>
  /** Those on which it rests. */
  files: string[]
}

export const authoringCalls = {
  'corpus.inventory': reads<Inventory>()(nothing),

  'document.read': reads<StoredDocument>()(z.object({ file })),
  'document.parse': reads<Attempt<Raw>>()(z.object({ file, source })),
  /** The text that holds those values, in the layout of `source`. */
  'document.print': reads<string>()(z.object({ file, source, raw: z.optional(raw) })),
  'document.uses': reads<Use[]>()(z.object({ file })),
  'document.save': writes<Saving>()(z.object({ file, version: z.nullable(version), source, raw })),
  'document.create': writes<StoredDocument>()(z.object({ folder: z.string(), name: z.string(), source, raw })),
  /** Takes a basis, a plan, an oracle or a data file that nothing uses out of the way. Gives its new path. */
  'document.retire': writes<string>()(z.object({ file })),

  'golden.orphans': reads<string[]>()(nothing),
  'golden.retire': writes<string[]>()(z.object({ files: z.array(file), signature })),

  /** `raw` holds a manifest's pipeline and inputs, and at most one case. Null where they are not complete. */
  'scenario.trial': reads<TrialRun | null>()(z.object({ file, raw })),
  'scenario.approved': reads<string[]>()(z.object({ id: z.string() })),
  'scenario.retire': writes<string>()(z.object({ file, version, signature })),

  'oracle.seals': reads<SealedOracle[]>()(nothing),
  /** Seals exactly the `version` that was shown, or nothing. */
  'oracle.seal': writes()(z.object({ file, version, signature })),

  'dataset.open': reads<OpenedDataset>()(z.object({ file })),
  'dataset.headers': reads<{ sheets: string[]; headers: string[] }>()(z.object({ file, sheet: z.optional(z.string()) })),
  'dataset.survey': reads<Survey>()(surveyed),
  'dataset.rows': reads<Page<SurveyedRow>>()(z.object({ ...range, of: surveyed, search: z.string() })),
  /** Where a row, as Excel numbers it, stands among the rows that are read, and what was raised on it. */
  'dataset.row': reads<{ index: number; read: SurveyedRow; anomalies: Anomaly[] } | null>()(
    z.object({ of: surveyed, row: z.int() }),
  ),
  'dataset.anomalies': reads<Page<Anomaly>>()(z.object({ ...range, of: surveyed, code: z.enum(anomalyCodes) })),
  /** The corrections and exclusions of the file's settings, under the ids that the `next` settings give. */
  'dataset.renamed': reads<RawMap>()(z.object({ of: surveyed, next: raw })),
  'dataset.paste': reads<Pasted>()(pasteRequest),
  /** Gives the settings of the copy. */
  'dataset.import': writes<StoredDocument>()(z.object({ token, destination: file, settings: raw })),
}
