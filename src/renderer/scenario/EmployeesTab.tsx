import type { ReactNode } from 'react'
import { bookedElsewhere, fromAssets, scenarioWords as words } from '../../messages/app/scenario.ts'
import { eventNames, fieldNames, figureNames } from '../../messages/terms.ts'
import type { Pipeline } from '../../model/pipelines.ts'
import { entitiesOf, hasFigures, shownFields, valuesOf } from '../../model/results/figures.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { waterfallLines, type WaterfallFigures, type WaterfallLine } from '../../model/results/result.ts'
import { linesIn, NOISE, paysAwards } from '../../model/results/statement.ts'
import type { CareerEvent, Cell } from '../../model/results/table.ts'
import { useCall } from '../core/queries.ts'
import { replaceRoute } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useWords, type Words } from '../core/words.ts'
import { Banner } from '../kit/Feedback.tsx'
import { Pane } from '../kit/Layout.tsx'
import { Select } from '../kit/Select.tsx'
import { EmployeeTable, type EmployeeColumn } from './EmployeeTable.tsx'
import { EntitySelect, knownEntity, widthOfNames } from './entities.tsx'

/** The lines of a waterfall behind which there are employees to list. */
function linesOf(outcome: Outcome): WaterfallLine[] {
  const shown = hasFigures(outcome, 'waterfall') ? shownFields(outcome) : []
  return waterfallLines.filter((line) => line !== 'unexplained' && shown.includes(line))
}

function columnsOf(outcome: Outcome, line: WaterfallLine | undefined, { t, day }: Words): EmployeeColumn[] {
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
    entitiesOf(outcome).length > 1
      ? [{ id: 'entity', header: t(fieldNames.entity), kind: 'text', width: widthOfNames(entitiesOf(outcome)) }]
      : []
  const age: EmployeeColumn = { id: 'age', header: t(fieldNames.age), kind: 'number', width: 64 }
  const events: EmployeeColumn = { id: 'events', header: t(words.events), kind: 'text', width: 236, word }
  const ends = (['opening', 'closing'] as const).filter((end) => end !== line).map((end) => figure(end))
  const own: Record<Pipeline, EmployeeColumn[]> = {
    dbo: [
      age,
      figure('service', 88),
      figure('dbo'),
      figure('service_cost', 120),
      figure('interest_cost', 112),
      figure('expected_payments', 120),
      figure('pvfb', 136),
      figure('duration', 76),
    ],
    trajectoires: [{ ...events, width: 600 }],
    waterfall: [
      age,
      events,
      ...(line ? [{ ...figure(line, 150), id: 'amount' }, ...ends] : linesOf(outcome).map((each) => figure(each))),
    ],
  }
  return [...entity, ...own[outcome.pipeline!]]
}

interface TieOutProps {
  id: string
  figures: WaterfallFigures
  entity?: string
  line: WaterfallLine
}

/** Says why, where the employees listed do not add up to the line. */
function TieOut({ id, figures, entity, line }: TieOutProps): ReactNode {
  const { t, amount } = useWords()
  const totals = entity === undefined ? figures.totals : figures.entities[entity]
  const booked = linesIn(line, paysAwards(figures)).reduce((sum, part) => sum + totals[part], 0)
  const query = { id, table: 'employees', entity, line, search: '', offset: 0, limit: 0 } as const
  const listed = useCall('scenario.employees', query, { follows: 'results', enabled: entity !== undefined }).data?.sum ?? booked
  const differs = (other: number): boolean => Math.abs(other - booked) > Math.max(NOISE, 1e-9 * Math.abs(booked))
  return (
    <>
      {differs(totals[line]) && <Banner>{t(fromAssets(amount(totals[line] - booked)))}</Banner>}
      {entity !== undefined && differs(listed) && <Banner tone="warn">{t(bookedElsewhere(amount(listed - booked)))}</Banner>}
    </>
  )
}

export function EmployeesTab({ route, outcome }: ScreenProps<'scenario'> & { outcome: Outcome }): ReactNode {
  const wording = useWords()
  const { t } = wording
  const { id } = route
  const [names, lines, figures] = [entitiesOf(outcome), linesOf(outcome), valuesOf(outcome)]
  const entity = knownEntity(names, route.entity)
  const line = lines.find((each) => each === route.line)
  const filters = (
    <>
      <EntitySelect names={names} entity={entity} onEntity={(picked) => replaceRoute({ ...route, entity: picked })} />
      {lines.length > 0 && (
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
        columns={columnsOf(outcome, line, wording)}
        filters={filters}
        firstSort={line && { column: 'amount', descending: figures!.totals[line]! >= 0 }}
      />
      {line && hasFigures(outcome, 'waterfall') && <TieOut id={id} figures={outcome.figures} entity={entity} line={line} />}
    </Pane>
  )
}
