import type { ReactNode } from 'react'
import { kitWords } from '../../messages/app/kit.ts'
import { period, scenarioWords as words } from '../../messages/app/scenario.ts'
import { amountsIn, figureNames, pipelineNames } from '../../messages/terms.ts'
import {
  experienceSheet,
  outlookSheets,
  partTitles,
  sensitivitySheet,
  statementWords,
  wordHeld,
  wordJudgements,
  wordOpeningCheck,
  type FigureSheet,
} from '../../messages/year-end/statement.ts'
import { waterfallGroups } from '../../model/results/fields.ts'
import type { Totals } from '../../model/results/figures.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import type { WaterfallFigures, WaterfallLine } from '../../model/results/result.ts'
import { isBalance, paysAwards, statementOf, subtotals } from '../../model/results/statement.ts'
import { navigate } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { Link } from '../kit/Button.tsx'
import { Disclosure, Section, Stats, type Stat } from '../kit/Layout.tsx'
import { StatusLabel } from '../kit/Tag.tsx'
import type { Route } from '../core/routes.ts'
import { EntitySelect, knownEntity, type EntityChoice } from './entities.tsx'
import { FigureTable } from './FigureTable.tsx'
import { WaterfallChart } from './WaterfallChart.tsx'

interface WaterfallProps extends EntityChoice, Pick<Outcome, 'id' | 'currency' | 'checks'> {
  figures: WaterfallFigures
}

/** What the year says of its assumptions, and of the next. It is for the whole group, and folded away. */
function Further(figures: WaterfallFigures): ReactNode {
  const { t, language } = useWords()
  const [experience, sensitivities] = [experienceSheet(figures, language), sensitivitySheet(figures, language)]
  const folded = (title: string, sheets: FigureSheet[]): ReactNode =>
    sheets.length > 0 && (
      <Disclosure title={title}>
        {sheets.map((sheet) => (
          <FigureTable key={sheet.title} {...sheet} />
        ))}
      </Disclosure>
    )
  return (
    <div className="stack tight">
      {experience && folded(t(waterfallGroups.experience.name), [experience])}
      {sensitivities && folded(sensitivities.title, [sensitivities])}
      {folded(t(statementWords.outlook), outlookSheets(figures, language))}
    </div>
  )
}

export function Waterfall({ id, figures, currency, checks, onEntity, ...choice }: WaterfallProps): ReactNode {
  const { t, language, amount, day, entity: wordEntity } = useWords()
  const names = Object.keys(figures.entities)
  const entity = knownEntity(names, choice.entity)
  const totals = entity === undefined ? figures.totals : figures.entities[entity]
  const [{ from, to }] = figures.periods
  const behind = (line: WaterfallLine): Route => ({ screen: 'scenario', id, tab: 'employees', entity, line })
  const entities = Object.entries(figures.entities)
  const columns = [...(entities.length > 1 ? entities : []), [t(kitWords.total), figures.totals] as const]
  const linked = (line: WaterfallLine): Stat => ({
    label: t(figureNames[line]),
    value: <Link to={behind(line)}>{amount(totals[line])}</Link>,
    unit: currency,
  })
  const remarks = [...wordJudgements(figures, language), wordOpeningCheck({ checks }, language) ?? []].flat()
  return (
    <>
      <Section
        title={t(pipelineNames.waterfall)}
        description={[t(period(day(from), day(to))), currency && t(amountsIn(currency))].filter(Boolean).join(' · ')}
        actions={<EntitySelect names={names} entity={entity} onEntity={onEntity} />}
      >
        <WaterfallChart totals={totals} onLine={(line) => void navigate(behind(line))} />
        <Stats
          stats={[
            ...subtotals.map((line) => ({
              ...linked(line),
              note: <div className="waterfall-held">{wordHeld(line, totals, paysAwards(figures), language)}</div>,
            })),
            ...(totals.paid_outside_plan ? [{ ...linked('paid_outside_plan'), note: t(partTitles.outside) }] : []),
            ...(totals.net_closing === undefined
              ? []
              : [{ label: t(figureNames.net_closing), value: amount(totals.net_closing), unit: currency }]),
            // A waterfall that does not close is refused, so one that has figures closes.
            {
              label: t(figureNames.unexplained),
              value: amount(totals.unexplained),
              unit: <StatusLabel state="passed">{t(words.closes)}</StatusLabel>,
            },
          ]}
        />
        {remarks.length > 0 && (
          <ul className="plain-list muted small">
            {remarks.map((remark) => (
              <li key={remark}>{remark}</li>
            ))}
          </ul>
        )}
      </Section>
      {statementOf(figures).map(([part, lines]) => (
        <FigureTable
          key={part}
          title={t(part !== 'obligation' ? partTitles[part] : entities.length > 1 ? words.entities : kitWords.total)}
          headers={[t(words.line), ...columns.map(([name]) => wordEntity(name))]}
          rows={lines.map((line) => ({
            name: t(figureNames[line]),
            values: columns.map(([, own]) => (own as Totals)[line] ?? 0),
            isStrong: isBalance(line),
          }))}
        />
      ))}
      <Further {...figures} />
    </>
  )
}
