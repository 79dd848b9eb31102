/**
 * Every approval, seal and archiving. They are read from the corpus, so those made elsewhere are there too, and noted in the
 * history, so that none goes with its file.
 */
import { holdsSignatures } from '../../corpus/approvals/signatures.ts'
import type { RecordedSignature, SignatureStanding } from '../../model/results/diff.ts'
import { remembered } from '../../model/remembered.ts'
import { byCodeUnit } from '../../model/text.ts'
import type { OpenCorpus } from '../workspace/open-corpus.ts'
import type { SignedFile } from './history.ts'

/** Where several files record one signature, the one that says the most speaks for it. */
const precedence: SignatureStanding[] = ['inForce', 'former', 'edited', 'unreadable', 'gone']

const keyOf = ({ kind, subject, sha256, by, at, reason }: RecordedSignature): string =>
  JSON.stringify([kind, subject, sha256, by, at, reason])

/** Takes each state in which a file was seen, oldest first, and gives each signature once, as it stands today. */
function merge(seen: SignedFile[], isCurrent: (state: SignedFile) => boolean): RecordedSignature[] {
  const unreadable = new Set(seen.filter((state) => isCurrent(state) && !state.signatures).map(({ file }) => file))
  const merged = new Map<string, RecordedSignature>()
  const firstSeals = new Map<string, string>()
  for (const state of seen) {
    for (const [rank, signature] of (state.signatures ?? []).entries()) {
      const { kind, subject, sha256, file } = signature
      const key = keyOf(signature)
      // The hash of a seal of 0.1.0 does not cover its name, so only an earlier sighting shows an edit.
      const isRewritten = kind === 'seal' && remembered(firstSeals, `${subject} ${rank} ${sha256}`, () => key) !== key
      const standing = isCurrent(state)
        ? isRewritten
          ? 'edited'
          : signature.standing
        : unreadable.has(file)
          ? 'unreadable'
          : 'gone'
      // What was only ever claimed by an edited file is no act to remember.
      if (!isCurrent(state) && (isRewritten || signature.standing === 'edited')) continue
      const known = merged.get(key)
      if (!known || precedence.indexOf(standing) <= precedence.indexOf(known.standing))
        merged.set(key, { ...signature, standing })
    }
  }
  return [...merged.values()]
}

export class Signatures {
  private noting: Promise<unknown> = Promise.resolve()
  private readonly listed = new WeakMap<OpenCorpus['snapshot'], Promise<RecordedSignature[]>>()

  constructor(private readonly workspace: Pick<OpenCorpus, 'corpus' | 'history' | 'runner' | 'signal' | 'snapshot'>) {}

  /** Reads the files that the history has not seen as they are now, or could not read. */
  note(): Promise<void> {
    const noted = this.noting.then(() => this.readNew())
    this.noting = noted.catch(() => {})
    return noted
  }

  /** Newest first. */
  list(): Promise<RecordedSignature[]> {
    const { snapshot } = this.workspace
    return remembered(this.listed, snapshot, () =>
      this.read().catch((error) => {
        this.listed.delete(snapshot)
        throw error
      }),
    )
  }

  private async readNew(): Promise<void> {
    const { corpus, history, signal, snapshot } = this.workspace
    if (signal.aborted) return
    const known = new Set(
      history.signedFiles().flatMap(({ file, stamp, signatures }) => (signatures ? [`${stamp} ${file}`] : [])),
    )
    const fresh = [...snapshot].filter(([file, stamp]) => holdsSignatures(file) && !known.has(`${stamp} ${file}`))
    if (fresh.length === 0) return
    const found = await this.workspace.runner.call('signatures', corpus, [fresh.map(([file]) => file)], { signal })
    if (!signal.aborted) history.keepSignedFiles(fresh.map(([file, stamp], rank) => ({ file, stamp, signatures: found[rank] })))
  }

  private async read(): Promise<RecordedSignature[]> {
    const { corpus, history, runner, signal, snapshot } = this.workspace
    const [states] = await Promise.all([runner.call('sealStates', corpus, [], { signal }), this.note()])
    const seals = new Map(states.map(({ file, seal }) => [file, seal]))
    const checked = (signature: RecordedSignature): RecordedSignature => {
      const seal = signature.standing === 'inForce' && seals.get(signature.file)
      if (!seal || (seal.ok && seal.value === 'intact')) return signature
      return { ...signature, standing: seal.ok ? 'broken' : 'unreadable' }
    }
    return merge(history.signedFiles(), ({ file, stamp }) => snapshot.get(file) === stamp)
      .map(checked)
      .toReversed()
      .toSorted((a, b) => byCodeUnit(b.at, a.at))
  }
}
