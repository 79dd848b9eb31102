/** Every approval, seal and archiving. They are read from the corpus itself, so those made elsewhere are there too. */
import { listArchived, type Corpus } from '../../corpus/corpus.ts'
import { goldenPath, listGoldens, readGolden } from '../../corpus/golden.ts'
import { listOracles } from '../../corpus/oracles.ts'
import type { SignatureRow } from '../../model/ipc/results.ts'
import { byCodeUnit } from '../../model/text.ts'
import type { Workspace } from './workspace.ts'

type Signing = Pick<SignatureRow, 'by' | 'at' | 'reason'>

/** An edited golden may hold anything where its approvals were. */
function row(
  kind: SignatureRow['kind'],
  subject: string,
  file: string,
  signing: Signing | null,
  isDoubtful = false,
): SignatureRow {
  const [by, at, reason] = [signing?.by, signing?.at, signing?.reason].map((value) => String(value ?? ''))
  return { kind, subject, file, by, at, reason, isDoubtful }
}

function approvals(corpus: Corpus): SignatureRow[] {
  return listGoldens(corpus).flatMap((file) => {
    const id = file.slice('golden/'.length, -'.json'.length).replace(/^\+/, '').replace('+', '/')
    const golden = goldenPath(id) === file ? readGolden(corpus, id) : null
    if (!golden || golden.state === 'missing') return []
    const lastEdit = golden.state === 'edited' ? Infinity : golden.approvals.findLastIndex(({ afterEdit }) => afterEdit)
    return golden.approvals.map((approval, index) => row('approval', id, file, approval, index < lastEdit))
  })
}

function readSignatures(corpus: Corpus): SignatureRow[] {
  const seals = listOracles(corpus).flatMap(({ id, file, oracle }) =>
    oracle.ok ? (oracle.value.seals ?? []).map((seal) => row('seal', id, file, seal)) : [],
  )
  const archived = listArchived(corpus).map((scenario) => row('archive', scenario.id, scenario.file, scenario.archived))
  return [...approvals(corpus), ...seals, ...archived].toReversed().toSorted((a, b) => byCodeUnit(b.at, a.at))
}

const read = new WeakMap<Workspace, { revision: number; rows: SignatureRow[] }>()

/** Newest first. */
export function signaturesOf(workspace: Workspace): SignatureRow[] {
  const { revision } = workspace.board
  if (read.get(workspace)?.revision !== revision) read.set(workspace, { revision, rows: readSignatures(workspace.corpus) })
  return read.get(workspace)!.rows
}
