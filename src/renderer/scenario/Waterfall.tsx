import type { ReactNode } from 'react'
import { kitWords } from '../../messages/app/kit.ts'
import { period, scenarioWords as words } from '../../messages/app/scenario.ts'
import { amountsIn, figureNames, pipelineNames } from '../../messages/terms.ts'
import { shownFields, type Totals } from '../../model/results/figures.ts'
import type { WaterfallFigures, WaterfallLine } from '../../model/results/result.ts'
import { navigate } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { Link } from '../kit/Button.tsx'
import { Section, Stats } from '../kit/Layout.tsx'
import { StatusLabel } from '../kit/Tag.tsx'
import type { Route } from '../core/routes.ts'
import { EntitySelect, knownEntity, type EntityChoice } from './entities.tsx'
import { FigureTable } from './FigureTable.tsx'
import { WaterfallChart } from './WaterfallChart.tsx'

interface WaterfallProps extends EntityChoice {
  id: string
  figures: WaterfallFigures
  currency?: string
}

export function Waterfall({ id, figures, currency, onEntity, ...choice }: WaterfallProps): ReactNode {
  const { t, amount, day, entity: wordEntity } = useWords()
  const names = Object.keys(figures.entities)
  const entity = knownEntity(names, choice.entity)
  const totals = entity === undefined ? figures.totals : figures.entities[entity]
  const [{ from, to }] = figures.periods
  const behind = (line: WaterfallLine): Route => ({ screen: 'scenario', id, tab: 'employees', entity, line })
  const entities = Object.entries(figures.entities)
  const columns = [...(entities.length > 1 ? entities : []), [t(kitWords.total), figures.totals] as const]
  const subtotal = (line: WaterfallLine): ReactNode => <Link to={behind(line)}>{amount(totals[line])}</Link>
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
            { label: t(figureNames.profit_or_loss), value: subtotal('profit_or_loss'), unit: currency },
            { label: t(figureNames.remeasurements), value: subtotal('remeasurements'), unit: currency },
            // A waterfall that does not close is refused, so one that has figures closes.
            {
              label: t(figureNames.unexplained),
              value: amount(totals.unexplained),
              unit: <StatusLabel state="passed">{t(words.closes)}</StatusLabel>,
            },
          ]}
        />
      </Section>
      <FigureTable
        title={t(entities.length > 1 ? words.entities : kitWords.total)}
        headers={[t(words.line), ...columns.map(([name]) => wordEntity(name))]}
        rows={shownFields({ pipeline: 'waterfall', figures }).map((line) => ({
          name: t(figureNames[line]),
          values: columns.map(([, lines]) => (lines as Totals)[line] ?? 0),
          isStrong: line === 'opening' || line === 'closing',
        }))}
      />
    </>
  )
}
