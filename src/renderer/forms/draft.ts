/** A file while it is being edited: what was read, what has been typed since, and what stands in the way of saving it. */
import { useMemo, useState } from 'react'
import { flushSync } from 'react-dom'
import { editorWords } from '../../messages/app/editor.ts'
import { formWords, sealsAtStake } from '../../messages/app/forms.ts'
import { sameName, type Content, type DocumentKind, type StoredDocument } from '../../model/corpus/authored.ts'
import type { Attempt, Failure } from '../../model/failure.ts'
import { sameRaw, type Raw } from '../../model/corpus/raw.ts'
import type { Text } from '../../model/text.ts'
import { useAction } from '../core/action.ts'
import { useCommand } from '../core/commands.ts'
import { useUnsavedGuard } from '../core/guard.ts'
import { call } from '../core/ipc.ts'
import { confirm } from '../core/question.ts'
import { useReadOnly } from '../core/session.ts'
import { toast } from '../kit/Toasts.tsx'
import { flawsOf } from './flaws.ts'
import { Slot, type Flaw } from './slot.ts'

interface State extends Content {
  base: StoredDocument
  /** Why the text is not YAML. `raw` then holds the last values that could be read. */
  syntax: Failure[]
  /** False from a change of the text until its values are known. */
  isParsed: boolean
  isTried: boolean
  /** How many times saving was refused. */
  refusals: number
  /** What the disk holds, where that changed under unsaved edits. */
  outside: StoredDocument | null
}

interface DraftOptions {
  kind: DocumentKind
  stored: StoredDocument
  /** Given for a file that does not exist yet. It makes the file. */
  create?(content: Content): Promise<StoredDocument>
  /** Called with the new file, once the draft holds it. */
  onCreated?(file: string): void
  /** What the schema cannot know, such as an id that is taken. */
  check?(raw: Raw, base: StoredDocument): Flaw[]
  /** A last question before saving. */
  maySave?(raw: Raw): Promise<boolean>
  /** Said once it is saved. */
  done?: Text
}

export interface Draft extends Pick<State, 'source' | 'raw' | 'base' | 'syntax' | 'outside' | 'refusals'> {
  root: Slot
  isNew: boolean
  isUnsaved: boolean
  isSaving: boolean
  /** Rises each time that the edits are replaced by a file's content. */
  revision: number
  type(source: string): void
  /** Points out every flaw, even in fields that are still empty. */
  reveal(): void
  discard(): void
  /** Resolves to whether the file now holds the draft. */
  save(): Promise<boolean>
}

export const unwritten = (file: string, raw: Raw): StoredDocument => ({
  file,
  version: null,
  source: '',
  raw: { ok: true, value: raw },
})

function parsed(raw: Attempt<Raw>, last: Raw): Pick<State, 'raw' | 'syntax' | 'isParsed'> {
  return { raw: raw.ok ? raw.value : last, syntax: raw.ok ? [] : raw.failures, isParsed: true }
}

function stateOf(base: StoredDocument, kind: DocumentKind): State {
  const read = parsed(base.raw, {})
  return {
    base,
    source: base.source,
    ...read,
    isTried: base.version !== null && flawsOf(kind, read.raw).length > 0,
    refusals: 0,
    outside: null,
  }
}

/** Asks before new values go into a file on which a sealed oracle rests. */
async function mayBreakSeals(kind: DocumentKind, { file, raw: saved }: StoredDocument, raw: Raw): Promise<boolean> {
  if (!['basis', 'plan', 'settings'].includes(kind) || (saved.ok && sameRaw(saved.value, raw))) return true
  const ids = (await call('oracle.seals'))
    .filter(({ seal, files }) => seal.ok && seal.value === 'intact' && files.some((each) => sameName(each, file)))
    .map(({ id }) => id)
  return ids.length === 0 || confirm({ title: formWords.sealAtStake, detail: sealsAtStake(ids), accept: editorWords.saveAnyway })
}

export function useDraft({ kind, stored, create, onCreated, check, maySave, done = formWords.saved }: DraftOptions): Draft {
  const [state, setState] = useState(() => stateOf(stored, kind))
  const [seen, setSeen] = useState(stored.version)
  const [revision, setRevision] = useState(0)
  const isLocked = useReadOnly() !== null
  const { base, source, raw } = state
  const isNew = create !== undefined && base.version === null
  const isUnsaved = source !== base.source || (base.raw.ok && !sameRaw(raw, base.raw.value))
  const change = (changed: Partial<State>): void => setState((now) => ({ ...now, ...changed }))
  useUnsavedGuard(isUnsaved)

  function adopt(document: StoredDocument): void {
    setState(stateOf(document, kind))
    setRevision(revision + 1)
  }

  if (stored.version !== seen) {
    setSeen(stored.version)
    if (stored.version === base.version) change({ outside: null })
    else if (isUnsaved) change({ outside: stored })
    else adopt(stored)
  }

  const schemaFlaws = useMemo(() => flawsOf(kind, raw), [kind, raw])
  const flawsWith = (values: Raw, found: Flaw[]): Flaw[] => [...(check?.(values, base) ?? []), ...found]

  async function write(content: Content, version: string | null): Promise<StoredDocument | null> {
    const { saved, stored: now } = await call('document.save', { file: base.file, version, ...content })
    if (saved) return now
    change({ outside: now })
    const { changedOnDisk: title, overwriteDetail: detail, overwrite: accept, notNow: refuse } = formWords
    return (await confirm({ title, detail, accept, refuse, isDestructive: true })) ? write(content, now.version) : null
  }

  async function store(): Promise<boolean> {
    const latest = state.isParsed ? state : parsed(await call('document.parse', { file: base.file, source }), raw)
    if (flawsWith(latest.raw, flawsOf(kind, latest.raw)).length > 0 || latest.syntax.length > 0) {
      change({ isTried: true, refusals: state.refusals + 1 })
      return false
    }
    if (!isUnsaved && !isNew) return true
    if (maySave && !(await maySave(latest.raw))) return false
    if (!isNew && !(await mayBreakSeals(kind, base, latest.raw))) return false
    const content = { source, raw: latest.raw }
    const written = await (isNew ? create(content) : write(content, base.version))
    if (!written) return false
    // At once, so that leaving the screen next asks no question. What was typed meanwhile stays.
    flushSync(() =>
      setState((now) =>
        now.source === source && now.raw === raw ? stateOf(written, kind) : { ...now, base: written, outside: null },
      ),
    )
    toast(done)
    if (isNew) onCreated?.(written.file)
    return true
  }

  const saving = useAction(async (_, answer: (isSaved: boolean) => void) => answer(await store()))
  async function save(): Promise<boolean> {
    let isSaved = false
    if (!isLocked) await saving.run((answer) => (isSaved = answer))
    return isSaved
  }
  useCommand('save', save)

  return {
    ...state,
    outside: saving.isPending ? null : state.outside,
    root: new Slot({
      value: raw,
      path: [],
      // A new file is listed before its save has answered, and would take its own name for another's.
      flaws: saving.isPending ? schemaFlaws : flawsWith(raw, schemaFlaws),
      isTried: state.isTried,
      isLocked,
      update: (changed) => setState((now) => ({ ...now, raw: changed(now.raw) ?? {} })),
    }),
    isNew,
    isUnsaved,
    isSaving: saving.isPending,
    revision,
    type(typed) {
      change({ source: typed, isParsed: false })
      void call('document.parse', { file: base.file, source: typed }).then((read) =>
        setState((now) => (now.source === typed ? { ...now, ...parsed(read, now.raw), isTried: true } : now)),
      )
    },
    reveal: () => change({ isTried: true }),
    discard: () => adopt(state.outside ?? base),
    save,
  }
}
