import type { AnomalyCode, Severity } from './anomaly.ts'
import type { FigureName } from './fields.ts'
import type { Cell, Table } from './table.ts'
import type { Text } from '../text.ts'

export interface Signature {
  by: string
  reason: string
}

/** A seal or an approval: who vouched for the content with that hash, when (ISO 8601, UTC) and why. */
export interface Signed extends Signature {
  at: string
  sha256: string
}

export interface Seal extends Signed {
  /** The hash of the oracle and its inputs, which `sha256` covers along with the signature. */
  content?: string
}

/** `former`: replaced or retired. `edited`: its record was changed by hand. `gone`: no file of the corpus records it any more. */
export type SignatureStanding = 'inForce' | 'former' | 'broken' | 'edited' | 'unreadable' | 'gone'

export interface RecordedSignature extends Signed {
  kind: 'approval' | 'seal' | 'archive'
  subject: string
  file: string
  standing: SignatureStanding
}

export interface Approval extends Signed {
  /** Where the golden that this approval replaced is kept. */
  superseded?: string
  /** True where that golden had been edited by hand, so that the approvals before this one rest on its word. */
  afterEdit?: boolean
}

export interface DataChange {
  employee: string
  field: string
  before: Cell
  after: Cell
  file: string
  row: number
}

/** Why an output moved. */
export type DiffCause =
  /** `path` is as in the manifest: `['basis', 'discount']`. Null stands for a key that is not given. */
  | { kind: 'assumption'; path: string[]; before: string | number | boolean | null; after: string | number | boolean | null }
  /** Counts of employees, with the first few changes. */
  | { kind: 'data'; files: string[]; changed: number; added: number; missing: number; first: DataChange[] }
  /** The golden holds a figure that its version got wrong. */
  | { kind: 'mend'; text: Text }
  /** The same inputs gave another output. */
  | { kind: 'engine' }

/** Null on one side for a figure that was added or is gone. */
export interface MovedFigure {
  path: string[]
  before: number | string | null
  after: number | string | null
}

export interface AnomalyMark {
  code: AnomalyCode
  severity: Severity
  employee: string | null
}

/** The sum of the gaps of the employees in one entity, or in one five-year band that starts at `key`. */
export interface GapGroup {
  key: string
  count: number
  gap: number
}

/** The fields, groups of figures and anomalies of a result that came after its golden, which says nothing of them. */
export interface Unfrozen {
  figures: string[]
  anomalies: AnomalyCode[]
}

export interface DiffSummary {
  /** `missing`: nothing is approved yet. `edited`: the golden fails its checksum. */
  state: 'same' | 'moved' | 'missing' | 'edited'
  causes: DiffCause[]
  /** Equal for scenarios that moved for the same causes, so that they can be reviewed together. */
  causeKey: string
  /** Figures outside `employees` that moved beyond the tolerance: totals first, then entities, then the rest. */
  figures: MovedFigure[]
  employees: { moved: number; added: number; missing: number }
  /** Fields of `employees.<id>` on one side only. */
  fields: { added: string[]; missing: string[] }
  anomalies: { added: number; missing: number }
  unfrozen?: Unfrozen
}

export interface GoldenDiff extends DiffSummary {
  /** The field by which employees' gaps are ranked and charted: the one that moved most. Null for paths. */
  field: FigureName | null
  /** Those moved, added or missing, largest gap first: `change`, `entity`, `age`, `before`, `after`, `gap`, and `fields` that moved. */
  movers: Table
  gapByEntity: GapGroup[]
  gapByAge: GapGroup[]
  anomalyChanges: { added: AnomalyMark[]; missing: AnomalyMark[] }
  /** Identifies this output and the golden that it would replace. Approving with it approves exactly what was shown. */
  digest: string | null
}
