import { useState, type ReactNode } from 'react'
import { campaignWords } from '../../messages/app/campaign.ts'
import { approved, approveTitle, reviewWords as words } from '../../messages/app/review.ts'
import { scenarioWords } from '../../messages/app/scenario.ts'
import { wordPath } from '../../messages/diff.ts'
import type { Signature } from '../../model/results/diff.ts'
import { unitAt } from '../../model/results/fields.ts'
import { Problem } from '../../model/failure.ts'
import { pageOf } from '../../model/ipc/call.ts'
import type { Approvable } from '../../model/ipc/results.ts'
import { call, type CallOptions } from '../core/ipc.ts'
import { queryClient } from '../core/queries.ts'
import { replaceRoute } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { Checkbox } from '../kit/Field.tsx'
import { PagedTable } from '../kit/PagedTable.tsx'
import { SignatureDialog } from '../kit/SignatureDialog.tsx'
import { Table, type Column } from '../kit/Table.tsx'
import { toast } from '../kit/Toasts.tsx'
import { Warnings } from '../scenario/Warnings.tsx'

const MOST_AT_ONCE = 6

interface ApproveDialogProps {
  cause: string
  /** Fixed when the dialog opens: if an output changes meanwhile, its approval is refused. */
  shown: Approvable[]
  onClose(): void
}

/** A scenario's headline or, under it, another figure that moved. */
type Row = Pick<Approvable, 'id' | 'currency' | 'before' | 'after'> & { path?: string[] }

const rowsOf = (scenario: Approvable): Row[] => [
  scenario,
  ...scenario.others.map((figure) => ({ ...scenario, ...figure }) as Row),
]

export function ApproveDialog({ cause, shown, onClose }: ApproveDialogProps): ReactNode {
  const { t, language, money, measure } = useWords()
  const [left, setLeft] = useState<string[]>([])
  const picked = shown.filter(({ id }) => !left.includes(id))

  async function approve(signature: Signature, options: CallOptions): Promise<void> {
    if (picked.length === 0) throw new Problem({ code: 'nothing_picked', text: words.nonePicked })
    await call('review.approve', { scenarios: picked.map(({ id, digest }) => ({ id, digest })), signature }, options)
    // The next diff is picked from the list as it is after this approval.
    await queryClient.refetchQueries({ queryKey: ['results', 'review.groups'] })
    toast(approved(picked.length))
    replaceRoute({ screen: 'review' })
  }

  const rows = shown.flatMap(rowsOf)
  const worded = ({ path = [], currency }: Row, value: number, isGap?: boolean): string =>
    path.length === 0 || unitAt(path) === 'amount' ? money(value, currency, isGap) : measure(value, unitAt(path))
  const name = ({ id, path }: Row): ReactNode =>
    path ? (
      <span className="muted">↳ {wordPath(path[0] === 'totals' ? path.slice(1) : path, language)}</span>
    ) : shown.length === 1 ? (
      id
    ) : (
      <Checkbox
        isSelected={!left.includes(id)}
        onChange={(isPicked) => setLeft(isPicked ? left.filter((each) => each !== id) : [...left, id])}
      >
        {id}
      </Checkbox>
    )
  const all: Column<Row>[] = [
    { id: 'id', header: t(campaignWords.scenario), width: 220, cell: name },
    {
      id: 'before',
      header: t(words.before),
      isNumeric: true,
      cell: (row) => row.before !== null && worded(row, row.before),
    },
    {
      id: 'after',
      header: t(words.after),
      isNumeric: true,
      cell: (row) => row.after !== null && worded(row, row.after),
    },
    {
      id: 'gap',
      header: t(scenarioWords.gap),
      isNumeric: true,
      cell: (row) => row.before !== null && row.after !== null && worded(row, row.after - row.before, true),
    },
  ]
  const isFirst = shown.every(({ before }) => before === null)
  const columns = all.filter(({ id }) => !isFirst || id === 'id' || id === 'after')
  const label = t(campaignWords.scenarios)
  return (
    <SignatureDialog isWide title={t(approveTitle(picked.length))} action={t(words.approve)} onSign={approve} onClose={onClose}>
      <p>
        <strong>{cause}</strong>
        <br />
        <span className="muted">{t(words.approveHelp)}</span>
      </p>
      {rows.length > MOST_AT_ONCE ? (
        <div className="stack" style={{ height: 244 }}>
          <PagedTable
            label={label}
            columns={columns}
            source={{
              key: [shown.map(({ id, digest }) => id + digest).join()],
              follows: 'nothing',
              load: async (range) => pageOf(rows, range),
            }}
          />
        </div>
      ) : (
        <Table label={label} columns={columns} rows={rows} />
      )}
      <Warnings counts={picked.flatMap(({ warnings }) => warnings)} />
    </SignatureDialog>
  )
}
