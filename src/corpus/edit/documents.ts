/** Reads and saves the files that forms edit. A save never replaces what its author has not seen, and never touches a seal. */
import { rmSync } from 'node:fs'
import { relative, sep } from 'node:path'
import { decodeText } from '../../datasets/text.ts'
import { nameTaken, notEditable } from '../../messages/app/authoring-failures.ts'
import { fileTooLarge, sameId } from '../../messages/corpus.ts'
import { failuresOf } from '../../messages/failures.ts'
import {
  folderOf,
  kindOfFile,
  readAuthored,
  safeName,
  sameName,
  type Content,
  type DocumentKind,
  type Saving,
  type StoredDocument,
} from '../../model/corpus/authored.ts'
import { Problem, unwrap, type Attempt } from '../../model/failure.ts'
import { manifestLimits } from '../../model/corpus/limits.ts'
import { childOf, listOf, mapOf, sameRaw, textOf, without, type Raw } from '../../model/corpus/raw.ts'
import { isBroken } from '../../model/corpus/scenario.ts'
import type { Corpus } from '../corpus.ts'
import { rewriteYaml } from './rewrite.ts'
import { exists, listFiles, locate, onFile, readBytes } from '../read/files.ts'
import { knownName, realPath } from '../read/paths.ts'
import { sha256 } from '../hash.ts'
import { listOracles } from '../approvals/oracles.ts'
import { listScenarios } from '../read/scenarios.ts'
import { withLock } from '../writing.ts'
import { interpret, parseYaml } from '../read/yaml.ts'

/** Where a path leads once links are followed. */
export function followed(corpus: Corpus, path: string): string {
  if (exists(corpus, path))
    return relative(corpus.root, realPath(locate(corpus, path)))
      .split(sep)
      .map(knownName)
      .join('/')
  const folder = folderOf(path)
  return folder ? followed(corpus, folder) + path.slice(folder.length) : path
}

/** Refuses a file that no form edits, and a link that leads from such a file's folder into another. */
export function editableKind(corpus: Corpus, file: string): DocumentKind {
  const kind = kindOfFile(file)
  if (!kind || kindOfFile(followed(corpus, file)) !== kind) throw new Problem(notEditable(file))
  return kind
}

export function parseSource(source: string, file: string): Attempt<Raw> {
  try {
    return { ok: true, value: parseYaml(source, file).raw as Raw }
  } catch (error) {
    return { ok: false, failures: failuresOf(error, file) }
  }
}

/** The requirements and a dataset's settings can be opened before their file exists. */
export function readStored(corpus: Corpus, file: string): StoredDocument {
  const kind = editableKind(corpus, file)
  if (!exists(corpus, file))
    return { file, version: null, source: '', raw: { ok: true, value: kind === 'requirements' ? [] : {} } }
  const bytes = readBytes(corpus, file, manifestLimits.bytes)
  const source = decodeText(bytes)
  return { file, version: sha256(bytes), source, raw: parseSource(source, file) }
}

export const removeFile = (corpus: Corpus, file: string): void =>
  onFile(file, () => rmSync(locate(corpus, file), { force: true }))

export const isTaken = (corpus: Corpus, file: string): boolean =>
  listFiles(corpus, file.split('/')[0]).some((other) => sameName(other, file))

/** `planned` holds files that are about to be written. */
export function freeFile(corpus: Corpus, folder: string, name: string, planned: string[] = []): string {
  let file = `${folder}/${safeName(name)}.yaml`
  for (let rank = 2; isTaken(corpus, file) || planned.some((other) => sameName(other, file)); rank++)
    file = `${folder}/${safeName(name)}-${rank}.yaml`
  return file
}

/** An oracle keeps the seals that its file holds. In a file that no longer parses, they can only be recognised by their hashes. */
function withStoredSeals(raw: Raw, stored: StoredDocument): Raw {
  const wasThere = (seal: Raw): boolean => stored.source.includes(textOf(childOf(seal, 'sha256')))
  const seals = stored.raw.ok ? listOf(childOf(stored.raw.value, 'seals')) : listOf(childOf(raw, 'seals')).filter(wasThere)
  return seals.length > 0 ? { ...mapOf(raw), seals } : without(raw, 'seals')
}

function refuseTakenId(corpus: Corpus, kind: DocumentKind, raw: Raw, stored: StoredDocument): void {
  if (kind !== 'scenario' && kind !== 'oracle') return
  const id = textOf(childOf(raw, 'id'))
  if (stored.raw.ok && childOf(stored.raw.value, 'id') === id) return
  const others = (kind === 'oracle' ? listOracles(corpus) : listScenarios(corpus)).filter(({ file }) => file !== stored.file)
  const twin = others.find((other) => sameName(other.id.split('/')[0], id))
  if (twin) throw new Problem(sameId(stored.file, id, twin.file))
}

/** The text to write, once the loader has accepted it. */
export function checkedText(corpus: Corpus, stored: StoredDocument, content: Content): string {
  const { file } = stored
  const kind = editableKind(corpus, file)
  const raw = kind === 'oracle' ? withStoredSeals(content.raw, stored) : content.raw
  const source = rewriteYaml(content.source, raw, file)
  if (Buffer.byteLength(source) > manifestLimits.bytes) throw new Problem(fileTooLarge(file, manifestLimits.bytes))
  interpret({ file, source, raw }, () => readAuthored(kind, raw, file))
  refuseTakenId(corpus, kind, raw, stored)
  return source
}

/** The new text of each kill whose oracle takes another id. */
function killsFollowing(corpus: Corpus, oracle: StoredDocument, raw: Raw): [file: string, text: string][] {
  const [before, after] = [oracle.raw.ok ? oracle.raw.value : {}, raw].map((each) => textOf(childOf(each, 'id')).trim())
  if (kindOfFile(oracle.file) !== 'oracle' || sameName(before, after)) return []
  // Where two oracles share an id, its kills stay with the one that keeps it.
  if (listOracles(corpus).some(({ id, file }) => file !== oracle.file && sameName(id, before))) return []
  return listScenarios(corpus).flatMap((entry) => {
    if (isBroken(entry) || entry.type !== 'kill' || !sameName(entry.oracle, before)) return []
    const kill = readStored(corpus, entry.file)
    return [[entry.file, rewriteYaml(kill.source, { ...mapOf(unwrap(kill.raw)), oracle: after }, entry.file)]]
  })
}

export function saveDocument(corpus: Corpus, file: string, version: string | null, content: Content): Promise<Saving> {
  return withLock(corpus, async (write) => {
    const stored = readStored(corpus, file)
    if (stored.version !== version) return { saved: false, stored }
    const text = checkedText(corpus, stored, content)
    const kills = killsFollowing(corpus, stored, content.raw)
    const hadMark = version !== null && readBytes(corpus, file, manifestLimits.bytes).toString('utf8', 0, 3) === '\ufeff'
    if (text === '' || sameRaw(content.raw, [])) removeFile(corpus, file)
    else await write(file, hadMark ? `\ufeff${text}` : text)
    for (const kill of kills) await write(...kill)
    return { saved: true, stored: readStored(corpus, file) }
  })
}

/** A scenario or an oracle is known by its id, so its file takes any free name. A basis or a plan is known by its file. */
export function createDocument(corpus: Corpus, folder: string, name: string, content: Content): Promise<StoredDocument> {
  return withLock(corpus, async (write) => {
    const wanted = `${folder}/${safeName(name)}.yaml`
    const kind = editableKind(corpus, wanted)
    const file = kind === 'scenario' || kind === 'oracle' ? freeFile(corpus, folder, name) : wanted
    if (isTaken(corpus, file)) throw new Problem(nameTaken(file))
    await write(file, checkedText(corpus, readStored(corpus, file), content))
    return readStored(corpus, file)
  })
}

/** The values of a file that loads, or null. */
export function soundRaw(corpus: Corpus, file: string): Raw | null {
  try {
    const raw = unwrap(readStored(corpus, file).raw)
    return readAuthored(editableKind(corpus, file), raw, file).ok ? raw : null
  } catch {
    return null
  }
}
