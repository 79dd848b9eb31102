import * as z from 'zod/mini'
import type { Coverage } from '../results/coverage.ts'
import type { Inventory, Replay, Verification } from '../evidence.ts'
import type { Campaign } from '../results/outcome.ts'
import type { Strength } from '../results/strength.ts'
import { nothing, reads, token, type PickedFile } from './call.ts'
import { examCalls } from './exam.ts'

export interface ExportReceipt extends Pick<Campaign, 'verdict' | 'counts'> {
  digest: string
}

export interface ArchiveView {
  verification: Verification
  replay: Replay | null
}

export interface MeasuredStrength extends Strength {
  /** True once a file of the corpus has changed. */
  isStale: boolean
  /** True where it is an archive's own record, which nothing here has checked. */
  isArchived: boolean
}

/** A report on what the Exam screen shows, in place of Etalon's own campaign. */
const ofExam = z.optional(z.boolean())

const passphrase = z.string().check(z.maxLength(1000))

/** Calls of the Coverage, Evidence and Exam screens and of the exports, served by the utility process. */
export const evidenceCalls = {
  ...examCalls,

  'coverage.view': reads<Coverage>()(nothing),
  'strength.latest': reads<MeasuredStrength | null>()(nothing),
  'strength.measure': reads()(nothing),

  'evidence.inventory': reads<Inventory>()(nothing),
  'evidence.export': reads<ExportReceipt>()(
    z.object({
      file: token,
      originals: z.boolean(),
      keepNames: z.optional(z.boolean()),
      strength: z.boolean(),
      key: z.optional(z.object({ file: token, passphrase })),
    }),
  ),

  /** Opens an intact archive as the window's corpus, and leaves any other shut. */
  'archive.open': reads<Verification>()(z.object({ file: token })),
  'archive.view': reads<ArchiveView>()(nothing),
  'archive.checkSigner': reads()(z.object({ key: token })),
  'archive.replay': reads()(nothing),
  'archive.copy': reads()(z.object({ folder: token })),

  /** Both run the whole corpus afresh. A report is always worked out here, never taken from an archive. */
  'report.save': reads()(z.object({ file: token, format: z.enum(['html', 'junit']), ofExam })),
  'report.html': reads<string>()(ofExam),
  'workbook.save': reads()(z.object({ file: token, id: z.string(), employee: z.optional(z.string()) })),
}

/** Those that need Electron itself, served by the main process. */
export const evidenceMainCalls = {
  'report.pdf': reads()(z.object({ file: token, ofExam })),
  /** Gives the new key as a file picked for reading. */
  'key.make': reads<{ key: PickedFile; fingerprint: string }>()(z.object({ file: token, passphrase })),
}
