import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { dump } from 'js-yaml'
import readme from '../../resources/corpus-readme.md?raw'
import { folderNotEmpty } from '../messages/corpus.ts'
import { Problem } from '../model/failure.ts'
import { FORMAT } from '../model/corpus/limits.ts'
import { CORPUS_FILE, openCorpus, type Corpus } from './corpus.ts'
import { listFiles, onFile } from './read/files.ts'
import { withLock } from './writing.ts'
import { realPath } from './read/paths.ts'

const folders = [
  'datasets/mono-entreprise',
  'datasets/multi-entites',
  'bases',
  'plans',
  'tables',
  'scenarios',
  'oracles',
  'golden',
  'archive',
]

/** Git must hand datasets back byte for byte, as evidence records their hashes. */
const gitattributes = '* text=auto eol=lf\ndatasets/** -text\ntables/** -text\n*.yaml text eol=lf\n*.xlsx binary\n'

const schemas = import.meta.glob<string>('../../schemas/*.json', { query: '?raw', import: 'default', eager: true })

/** Tells VS Code's YAML extension which schema completes which files. */
const editorSettings = {
  'yaml.schemas': {
    './schemas/manifest.schema.json': 'scenarios/**/*.y*ml',
    './schemas/oracle.schema.json': 'oracles/**/*.y*ml',
    './schemas/basis.schema.json': 'bases/**/*.y*ml',
    './schemas/plan.schema.json': 'plans/**/*.y*ml',
    './schemas/dataset.schema.json': ['datasets/**/*.y*ml', 'tables/**/*.y*ml'],
    './schemas/requirements.schema.json': 'requirements.yaml',
    './schemas/corpus.schema.json': 'corpus.yaml',
  },
}

/** The source tree and every build lie two folders below the package. */
const examples = (): string => join(fileURLToPath(import.meta.url), '../../../validation')

const contentsOf = (directory: string): string[] =>
  onFile(directory, () => readdirSync(directory)).filter((name) => !/^(\.git|\.DS_Store|desktop\.ini)$/i.test(name))

/** Makes a corpus in a folder that is new or empty, from the shipped examples or bare. */
export async function initCorpus(directory: string, { empty }: { empty: boolean }): Promise<Corpus> {
  if (existsSync(directory) && contentsOf(directory).length > 0) throw new Problem(folderNotEmpty(directory))
  onFile(directory, () => folders.forEach((folder) => mkdirSync(join(directory, folder), { recursive: true })))
  const root = realPath(directory)
  const files = new Map<string, string | Buffer>([
    ['.gitattributes', gitattributes],
    ['README.md', readme],
    ['.vscode/settings.json', `${JSON.stringify(editorSettings, null, 2)}\n`],
    ...Object.entries(schemas).map(([path, text]): [string, string] => [`schemas/${basename(path)}`, text]),
  ])
  if (!empty) {
    const shipped = { root: realPath(examples()) }
    for (const file of listFiles(shipped, '')) files.set(file, readFileSync(join(shipped.root, file)))
  }
  const corpusFile = files.get(CORPUS_FILE) ?? dump({ format: FORMAT, name: basename(root) })
  files.delete(CORPUS_FILE)
  await withLock({ root }, async (write) => {
    const writes = [...files].map(([file, content]) => write(file, content))
    try {
      await Promise.all(writes)
      // Last, so that a copy cut short is never taken for a corpus.
      await write(CORPUS_FILE, corpusFile)
    } catch (error) {
      // Taken back, so that a second try finds the folder empty.
      await Promise.allSettled(writes)
      for (const name of new Set([...files.keys(), ...folders].map((path) => path.split('/')[0])))
        rmSync(join(root, name), { recursive: true, force: true })
      throw error
    }
  })
  return openCorpus(root)
}
