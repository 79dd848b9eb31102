import * as z from 'zod/mini'
import type { Failure } from '../failure.ts'
import { languages, type Language } from '../text.ts'
import { nothing, reads, token, type PickedFile } from './call.ts'

export const themes = ['system', 'light', 'dark'] as const
export type Theme = (typeof themes)[number]

export interface OpenedCorpus {
  name: string
  /** For display: no call takes a path outside the corpus. */
  root: string
  /** Why nothing can be written, if so. */
  readOnly: 'permissions' | 'archive' | null
  /** The file name of the evidence archive that this folder was unpacked from. */
  archive: string | null
}

export interface RecentCorpus {
  name: string
  root: string
}

export interface Session {
  language: Language
  theme: Theme
  version: string
  corpus: OpenedCorpus | null
  /** True while the corpus of the last launch is being opened again. */
  reopening: boolean
  /** Why that corpus did not open. */
  failures: Failure[]
  recent: RecentCorpus[]
  /** The name last signed with. */
  signer: string
}

const dialog = {
  title: z.string(),
  filters: z.optional(z.array(z.object({ name: z.string(), extensions: z.array(z.string()) }))),
}

/** Calls that open a corpus answer false where the user cancels the dialog, and those that pick a file, null. */
export const shellCalls = {
  'session.get': reads<Session>()(nothing),
  'session.prefer': reads()(
    z.partial(z.object({ language: z.enum(languages), theme: z.enum(themes), signer: z.string().check(z.maxLength(2000)) })),
  ),
  'session.unsaved': reads()(z.boolean()),

  'corpus.pick': reads<boolean>()(nothing),
  'corpus.create': reads<boolean>()(nothing),
  'corpus.examples': reads<boolean>()(nothing),
  'corpus.reopen': reads<boolean>()(z.object({ root: z.string() })),
  'corpus.forget': reads()(z.object({ root: z.string() })),
  'corpus.close': reads()(nothing),
  /** Shows a file of the corpus, or its folder, in the system's file manager. */
  'corpus.reveal': reads()(z.object({ file: z.optional(z.string()) })),

  'files.open': reads<PickedFile | null>()(z.object(dialog)),
  /** The archive that was opened with the executable, the first time that it is asked for. */
  'files.givenArchive': reads<PickedFile | null>()(nothing),
  'files.save': reads<PickedFile | null>()(z.object({ ...dialog, name: z.string() })),
  'files.folder': reads<PickedFile | null>()(z.object({ title: z.string() })),
  'files.reveal': reads()(z.object({ token })),
}
