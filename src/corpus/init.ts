import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { dump, load } from 'js-yaml/browser'
import readme from '../../resources/corpus-readme.md?raw'
import { folderNotEmpty } from '../messages/corpus.ts'
import { Problem } from '../model/failure.ts'
import { FORMAT } from '../model/corpus/limits.ts'
import { CORPUS_FILE, openCorpus, type Corpus } from './corpus.ts'
import { listFiles, onFile } from './read/files.ts'
import { withLock } from './writing.ts'
import { placeIn, realPath } from './read/paths.ts'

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

const WRITTEN_TOGETHER = 32

/** Where each file of the shipped examples lies. */
function exampleFiles(): Map<string, string> {
  const shipped = { root: realPath(examples()) }
  return new Map(listFiles(shipped, '').map((file) => [file, join(shipped.root, file)]))
}

/** Makes a corpus in a folder that is new or empty, from the shipped examples or bare. It takes the folder's name. */
export async function initCorpus(directory: string, { empty }: { empty: boolean }): Promise<Corpus> {
  if (empty) return makeCorpus(directory, new Map())
  const copies = exampleFiles()
  const settings = load(await readFile(copies.get(CORPUS_FILE)!, 'utf8')) as object
  copies.delete(CORPUS_FILE)
  return makeCorpus(directory, copies, settings)
}

/** `copies` gives the file to copy to each path. The folder gets the whole corpus, or stays empty. */
export async function makeCorpus(directory: string, copies: Map<string, string>, settings: object = {}): Promise<Corpus> {
  if (existsSync(directory) && contentsOf(directory).length > 0) throw new Problem(folderNotEmpty(directory))
  onFile(directory, () => folders.forEach((folder) => mkdirSync(join(directory, folder), { recursive: true })))
  const root = realPath(directory)
  const texts = new Map<string, string>([
    [CORPUS_FILE, dump({ format: FORMAT, ...settings, name: basename(root) })],
    ['.gitattributes', gitattributes],
    ['README.md', readme],
    ['.vscode/settings.json', `${JSON.stringify(editorSettings, null, 2)}\n`],
    ...Object.entries(schemas).map(([path, text]): [string, string] => [`schemas/${basename(path)}`, text]),
  ])
  const files = [...new Set([...texts.keys(), ...copies.keys()])].filter((file) => file !== CORPUS_FILE)
  await withLock({ root }, async (write) => {
    const put = async (file: string): Promise<void> =>
      write(file, copies.has(file) ? await readFile(copies.get(file)!) : texts.get(file)!)
    try {
      for (let from = 0; from < files.length; from += WRITTEN_TOGETHER) {
        const writes = files.slice(from, from + WRITTEN_TOGETHER).map(put)
        await Promise.allSettled(writes)
        await Promise.all(writes)
      }
      // Last, so that a copy cut short is never taken for a corpus.
      await put(CORPUS_FILE)
    } catch (error) {
      // Taken back, so that a second try finds the folder empty.
      for (const name of new Set([...files, ...folders].map((path) => path.split('/')[0])))
        rmSync(placeIn(root, name), { recursive: true, force: true })
      throw error
    }
  })
  return openCorpus(root)
}
