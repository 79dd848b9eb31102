import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type * as z from 'zod/mini'
import { misnamedRequirements, noCorpus } from '../messages/corpus.ts'
import type { DateOrder } from '../model/datasets/dataset.ts'
import { Problem } from '../model/failure.ts'
import {
  retiredSchema,
  corpusSchema,
  requirementsSchema,
  type RetiredScenario,
  type Requirement,
} from '../model/corpus/corpus.ts'
import { parseWith } from '../model/values/issue.ts'
import { exists, isYaml, listFiles, type Folder } from './read/files.ts'
import { interpret, readYaml } from './read/yaml.ts'
import { realPath } from './read/paths.ts'

export const CORPUS_FILE = 'corpus.yaml'
export const REQUIREMENTS_FILE = 'requirements.yaml'

/** Plain data, so that it crosses threads. */
export interface Corpus extends Folder {
  name: string
  dateOrder?: DateOrder
}

export function readDocument<T>(folder: Folder, file: string, schema: z.ZodMiniType<T>): T {
  return interpret(readYaml(folder, file), (raw) => parseWith(schema, raw))
}

export const holdsCorpus = (directory: string): boolean => existsSync(join(directory, CORPUS_FILE))

export function openCorpus(directory: string): Corpus {
  if (!holdsCorpus(directory)) throw new Problem(noCorpus(directory))
  const root = realPath(directory)
  const { name, date_order: dateOrder } = readDocument({ root }, CORPUS_FILE, corpusSchema)
  return { root, name, dateOrder }
}

/** The list of requirements under its own name, readable or not, and under those that an editor gives it by mistake. */
export const requirementFiles = ({ root }: Folder): string[] =>
  readdirSync(root).filter((name) => /^requirements\.ya?ml(\.txt|\.yaml)?$/i.test(name))

export function readRequirements(corpus: Corpus): Requirement[] {
  if (exists(corpus, REQUIREMENTS_FILE)) return readDocument(corpus, REQUIREMENTS_FILE, requirementsSchema)
  const [misnamed] = requirementFiles(corpus)
  if (misnamed) throw new Problem(misnamedRequirements(misnamed))
  return []
}

export function listRetired(corpus: Corpus): RetiredScenario[] {
  return listFiles(corpus, 'archive')
    .filter(isYaml)
    .map((file) => ({ ...readDocument(corpus, file, retiredSchema), file }))
}
