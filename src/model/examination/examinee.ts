/** Whose figures a campaign judges, where they are not Etalon's own. */
import * as z from 'zod/mini'
import type { ScenarioType } from '../corpus/manifest.ts'
import { isOrphan, type Heading } from '../corpus/scenario.ts'
import type { InputChange } from '../results/explanation.ts'

/** `name` is the command as it was typed, or the workbook's file name. It is only ever shown. */
export const examineeSchema = z.object({ kind: z.enum(['program', 'workbook']), name: z.string() })
export type Examinee = z.infer<typeof examineeSchema>

/** What an outcome adds when it is an examinee's. */
export interface Examined extends Examinee {
  /** The number of the question in an exam. */
  question?: number
  /** Each is a set of changes to the inputs that gives all the figures of a wrong answer. */
  suggestions?: InputChange[][]
}

/** A green freezes Etalon's own output, often on real people, so it is put to nobody else. */
const typesPutTo: Record<Examinee['kind'], ScenarioType[]> = { program: ['kill', 'red'], workbook: ['kill'] }

/** With no examinee, all. A manifest that cannot be read as far as its type may be one of theirs, and stays as an error. */
export const putTo = <T extends Heading>(kind: Examinee['kind'] | undefined, entries: T[]): T[] =>
  kind ? entries.filter((entry) => (entry.type === null ? !isOrphan(entry) : typesPutTo[kind].includes(entry.type))) : entries
