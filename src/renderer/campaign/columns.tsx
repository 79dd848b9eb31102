import type { ReactNode } from 'react'
import { campaignWords as words, warningCount } from '../../messages/app/campaign.ts'
import { figureNames } from '../../messages/terms.ts'
import type { ScenarioRow } from '../../model/ipc/results.ts'
import type { Words } from '../core/words.ts'
import type { PagedColumn } from '../kit/PagedTable.tsx'
import { StatusIcon, StatusLabel, TypeTag } from '../kit/Tag.tsx'

/** The columns of a list of scenarios, today's or an earlier campaign's. The cause of a failure takes room from the titles. */
export function scenarioColumns({ t, money }: Words, hasFailures: boolean): PagedColumn<ScenarioRow>[] {
  const name = ({ id, title, reference }: ScenarioRow): ReactNode => (
    <span title={[id, title, reference.join(', ')].filter(Boolean).join('\n')}>
      <span className="scenario-id">{id}</span> <span className="muted">{title}</span>
    </span>
  )
  const result = ({ failure, proof, standing, warnings }: ScenarioRow): ReactNode =>
    failure ? (
      <span title={t(failure)}>{t(failure)}</span>
    ) : (
      <span
        className="status muted"
        title={[proof, warnings > 0 && warningCount(warnings)].flatMap((text) => (text ? t(text) : [])).join('\n')}
      >
        {warnings > 0 && <StatusIcon state="warning" />}
        <span className="truncate">{proof ? t(proof) : standing === 'stale' && t(words.changed)}</span>
      </span>
    )
  return [
    { id: 'standing', header: t(words.status), width: 122, grow: 0, cell: ({ standing }) => <StatusLabel state={standing} /> },
    { id: 'type', header: t(words.type), width: 84, grow: 0, cell: ({ type }) => <TypeTag type={type} /> },
    { id: 'id', header: t(words.scenario), width: 170, grow: 7, cell: name },
    { id: 'result', header: t(words.result), width: hasFailures ? 170 : 120, grow: hasFailures ? 7 : 4, cell: result },
    {
      id: 'amount',
      header: t(figureNames.dbo),
      width: 144,
      grow: 0,
      isNumeric: true,
      cell: ({ amount, currency }) => amount !== null && money(amount, currency),
    },
  ]
}
