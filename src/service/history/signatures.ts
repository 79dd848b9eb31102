/** Every approval, seal and archiving. They are read from the corpus itself, so those made elsewhere are there too. */
import { listRetired, type Corpus } from '../../corpus/corpus.ts'
import { listFiles } from '../../corpus/read/files.ts'
import { goldenPath, listGoldens, ownerOf, readGolden } from '../../corpus/approvals/golden.ts'
import { listOracles } from '../../corpus/approvals/oracles.ts'
import type { SignatureRow } from '../../model/ipc/results.ts'
import { byCodeUnit } from '../../model/text.ts'
import type { Workspace } from '../workspace/workspace.ts'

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

/** A golden holds the approvals of those that it replaced, so superseded ones are read only for scenarios that have none in force. */
function approvals(corpus: Corpus): SignatureRow[] {
  const inForce = listGoldens(corpus).filter((file) => goldenPath(ownerOf(file)) === file)
  const owners = new Set(inForce.map(ownerOf))
  const retired = listFiles(corpus, 'golden/superseded').filter((file) => file.endsWith('.json') && !owners.has(ownerOf(file)))
  const rows = [...inForce, ...retired].flatMap((file) => {
    const golden = readGolden(corpus, ownerOf(file), file)
    if (golden.state === 'missing') return []
    const lastEdit = golden.state === 'edited' ? Infinity : golden.approvals.findLastIndex(({ afterEdit }) => afterEdit)
    return golden.approvals.map(
      (approval, index) =>
        [
          `${ownerOf(file)} ${index} ${approval.sha256}`,
          row('approval', ownerOf(file), file, approval, index < lastEdit),
        ] as const,
    )
  })
  return [...new Map(rows).values()]
}

function readSignatures(corpus: Corpus): SignatureRow[] {
  const seals = listOracles(corpus).flatMap(({ id, file, oracle }) =>
    oracle.ok ? (oracle.value.seals ?? []).map((seal) => row('seal', id, file, seal)) : [],
  )
  const archived = listRetired(corpus).map((scenario) => row('archive', scenario.id, scenario.file, scenario.archived))
  return [...approvals(corpus), ...seals, ...archived].toReversed().toSorted((a, b) => byCodeUnit(b.at, a.at))
}

const read = new WeakMap<Workspace, { revision: number; rows: SignatureRow[] }>()

/** Newest first. */
export function signaturesOf(workspace: Workspace): SignatureRow[] {
  const { revision } = workspace.board
  if (read.get(workspace)?.revision !== revision) read.set(workspace, { revision, rows: readSignatures(workspace.corpus) })
  return read.get(workspace)!.rows
}
