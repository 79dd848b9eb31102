import type { ReactNode } from 'react'
import { bookedElsewhere, scenarioWords as words } from '../../messages/app/scenario.ts'
import { eventNames, fieldNames, figureNames } from '../../messages/terms.ts'
import { isDbo, isWaterfall, waterfallLines, type Figures, type WaterfallLine } from '../../model/results/result.ts'
import type { CareerEvent, Cell } from '../../model/results/table.ts'
import { useCall } from '../core/queries.ts'
import { replaceRoute } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useWords, type Words } from '../core/words.ts'
import { Banner } from '../kit/Feedback.tsx'
import { Pane } from '../kit/Layout.tsx'
import { Select } from '../kit/Select.tsx'
import { EmployeeTable, type EmployeeColumn } from './EmployeeTable.tsx'
import { entitiesOf, EntitySelect, knownEntity, widthOfNames } from './entities.tsx'

const lines = waterfallLines.filter((line) => line !== 'unexplained')

function columnsOf(figures: Figures, line: WaterfallLine | undefined, { t, day }: Words): EmployeeColumn[] {
  const figure = (id: keyof typeof figureNames, width = 128): EmployeeColumn => ({
    id,
    header: t(figureNames[id]),
    kind: 'number',
    width,
  })
  const wordEvent = ({ kind, from, to, date }: CareerEvent): string =>
    [t(eventNames[kind]), from && to && from !== to && `${from} → ${to}`, date && day(date)].filter(Boolean).join(' ')
  const word = (cell: Cell): string => (cell as CareerEvent[]).map(wordEvent).join(', ')
  const entity: EmployeeColumn[] =
    entitiesOf(figures).length > 1
      ? [{ id: 'entity', header: t(fieldNames.entity), kind: 'text', width: widthOfNames(entitiesOf(figures)) }]
      : []
  const age: EmployeeColumn = { id: 'age', header: t(fieldNames.age), kind: 'number', width: 64 }
  const events: EmployeeColumn = { id: 'events', header: t(words.events), kind: 'text', width: 236, word }
  if (isDbo(figures)) {
    const amounts = [
      figure('dbo'),
      figure('service_cost', 120),
      figure('interest_cost', 112),
      figure('expected_payments', 120),
      figure('pvfb', 136),
    ]
    return [...entity, age, figure('service', 88), ...amounts, figure('duration', 76)]
  }
  if (!isWaterfall(figures)) return [...entity, { ...events, width: 600 }]
  if (!line) return [...entity, age, events, ...lines.map((each) => figure(each))]
  const ends = (['opening', 'closing'] as const).filter((end) => end !== line).map((end) => figure(end))
  return [...entity, age, events, { ...figure(line, 150), id: 'amount' }, ...ends]
}

/** Says so where the employees listed do not add up to the entity's line. */
function TieOut({ id, entity, line, booked }: { id: string; entity: string; line: WaterfallLine; booked: number }): ReactNode {
  const { t, amount } = useWords()
  const query = { id, table: 'employees', entity, line, search: '', offset: 0, limit: 0 } as const
  const gap = (useCall('scenario.employees', query, { follows: 'results' }).data?.sum ?? booked) - booked
  return (
    Math.abs(gap) > Math.max(0.005, 1e-9 * Math.abs(booked)) && <Banner tone="warn">{t(bookedElsewhere(amount(gap)))}</Banner>
  )
}

export function EmployeesTab({ route, figures }: ScreenProps<'scenario'> & { figures: Figures }): ReactNode {
  const wording = useWords()
  const { t } = wording
  const { id } = route
  const entity = knownEntity(figures, route.entity)
  const line = isWaterfall(figures) ? lines.find((each) => each === route.line) : undefined
  const filters = (
    <>
      <EntitySelect figures={figures} entity={entity} onEntity={(picked) => replaceRoute({ ...route, entity: picked })} />
      {isWaterfall(figures) && (
        <Select
          label={t(words.line)}
          isLabelHidden
          options={[{ id: 'all', label: t(words.allLines) }, ...lines.map((each) => ({ id: each, label: t(figureNames[each]) }))]}
          value={line ?? 'all'}
          onChange={(picked) => replaceRoute({ ...route, line: picked })}
        />
      )}
    </>
  )
  return (
    <Pane layout="fill">
      <EmployeeTable
        label={t(words.employees)}
        query={{ id, table: 'employees', entity, line }}
        columns={columnsOf(figures, line, wording)}
        filters={filters}
        firstSort={line && isWaterfall(figures) ? { column: 'amount', descending: figures.totals[line] >= 0 } : undefined}
      />
      {isWaterfall(figures) && line && entity !== undefined && (
        <TieOut id={id} entity={entity} line={line} booked={figures.entities[entity][line]} />
      )}
    </Pane>
  )
}
