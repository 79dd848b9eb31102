/** One scenario's diff: why it moved, then the totals, the entities and the employees. */
import { memo, useState, type ReactNode } from 'react'
import { anomalyNames } from '../../messages/anomalies/anomalies.ts'
import { changeNames, reviewWords as words } from '../../messages/app/review.ts'
import { scenarioWords } from '../../messages/app/scenario.ts'
import { goldenStates } from '../../messages/checks.ts'
import { wordExtent, wordPath, wordUnfrozen } from '../../messages/diff.ts'
import { fieldNames, figureNames } from '../../messages/terms.ts'
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import type { AnomalyMark } from '../../model/results/diff.ts'
import type { DiffView } from '../../model/ipc/results.ts'
import { isWorthPricing } from '../../model/results/move.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import type { Cell } from '../../model/results/table.ts'
import { useWords } from '../core/words.ts'
import { Chart } from '../kit/Chart.tsx'
import { Banner, Failures } from '../kit/Feedback.tsx'
import { Facts, Section } from '../kit/Layout.tsx'
import { EmployeeTable, type EmployeeColumn } from '../scenario/EmployeeTable.tsx'
import { widthOfNames } from '../scenario/entities.tsx'
import { Adjustments, Figures } from '../scenario/Figures.tsx'
import { Causes } from './Causes.tsx'
import { Effects } from './Effects.tsx'
import { MovedFigures } from './MovedFigures.tsx'

type Moved = NonNullable<DiffView['diff']>

function GapCharts({ field, gapByEntity, gapByAge }: Moved): ReactNode {
  const { t, entity } = useWords()
  const series = [{ name: t(scenarioWords.gap) }]
  const description = field && t(figureNames[field])
  const point = (label: string, gap: number): { label: string; values: number[]; colour: number } => ({
    label,
    values: [gap],
    colour: gap < 0 ? 2 : 1,
  })
  return (
    <div className="columns">
      {gapByEntity.some(({ key }) => key !== ONLY_ENTITY) && (
        <Section title={t(words.byEntity)} description={description}>
          <Chart
            kind="columns"
            label={t(words.byEntity)}
            height={180}
            axis={t(fieldNames.entity)}
            series={series}
            points={gapByEntity.map(({ key, gap }) => point(entity(key), gap))}
          />
        </Section>
      )}
      <Section title={t(words.byAge)} description={description}>
        <Chart
          kind="columns"
          label={t(words.byAge)}
          height={180}
          axis={t(fieldNames.age)}
          series={series}
          points={gapByAge.map(({ key, gap }) => point(`${key}–${Number(key) + 4}`, gap))}
        />
      </Section>
    </div>
  )
}

function Movers({ id, diff }: { id: string; diff: Moved }): ReactNode {
  const { t, language } = useWords()
  const { field, employees, gapByEntity } = diff
  const wordFields = (cell: Cell): string =>
    (cell ? String(cell).split(', ') : []).map((name) => wordPath([name], language)).join(', ')
  const columns: (EmployeeColumn | false)[] = [
    { id: 'change', header: t(words.change), kind: 'text', width: 84, word: (cell) => t(changeNames[String(cell)]) },
    gapByEntity.some(({ key }) => key !== ONLY_ENTITY) && {
      id: 'entity',
      header: t(fieldNames.entity),
      kind: 'text',
      width: widthOfNames(gapByEntity.map(({ key }) => key)),
    },
    ...(field
      ? ([
          { id: 'age', header: t(fieldNames.age), kind: 'number', width: 60 },
          { id: 'before', header: t(words.before), kind: 'number', width: 124 },
          { id: 'after', header: t(words.after), kind: 'number', width: 124 },
          { id: 'gap', header: t(scenarioWords.gap), kind: 'gap', width: 120 },
        ] as const)
      : []),
    // Only a valuation's other fields go without saying, where its obligation moved.
    (field !== 'dbo' || gapByEntity.every(({ gap }) => gap === 0)) && {
      id: 'fields',
      header: t(words.fields),
      kind: 'text',
      width: 180,
      word: wordFields,
    },
  ]
  const count = employees.moved + employees.added + employees.missing
  return (
    <Section title={t(words.movers)} description={field && t(figureNames[field])}>
      <div className="stack table-window" style={{ maxHeight: 92 + 32 * Math.max(count, 4) }}>
        <EmployeeTable label={t(words.movers)} query={{ id, table: 'movers' }} columns={columns.filter((column) => !!column)} />
      </div>
    </Section>
  )
}

function OtherChanges({ anomalies, anomalyChanges, fields }: Moved): ReactNode {
  const { t, language } = useWords()
  const named = (keys: string[]): string => keys.map((key) => wordPath([key], language)).join(', ')
  const marks = (list: AnomalyMark[], count: number): string =>
    list.map(({ code, employee }) => t(anomalyNames[code]) + (employee ? ` (${employee})` : '')).join(', ') +
    (count > list.length ? ', …' : '')
  const facts: [string, string][] = [
    [t(words.newAnomalies), marks(anomalyChanges.added, anomalies.added)],
    [t(words.goneAnomalies), marks(anomalyChanges.missing, anomalies.missing)],
    [t(words.newFields), named(fields.added)],
    [t(words.goneFields), named(fields.missing)],
  ]
  return (
    facts.some(([, value]) => value) && (
      <Section title={t(words.otherChanges)}>
        <Facts facts={facts} />
      </Section>
    )
  )
}

/** With no golden to compare with, the figures themselves are what is reviewed. */
function FirstLook({ outcome, diff: { state, unfrozen } }: { outcome: Outcome; diff: Moved }): ReactNode {
  const { t, language } = useWords()
  const [entity, setEntity] = useState<string>()
  return (
    <>
      <Banner tone={state === 'same' ? 'good' : state === 'edited' ? 'bad' : 'accent'} title={t(goldenStates[state])}>
        {state !== 'same' && t(state === 'edited' ? words.editedHelp : words.firstHelp)}
        {unfrozen && wordUnfrozen(unfrozen, language)}
      </Banner>
      <Figures outcome={outcome} entity={entity} onEntity={setEntity} />
    </>
  )
}

/** Its charts are slow to draw, so it is left alone while the screen around it changes. */
export const Diff = memo(({ outcome, diff }: DiffView): ReactNode => {
  const { language } = useWords()
  // Approving the golden would not mend these.
  const others = <Failures failures={outcome.failures.filter(({ code }) => !diff || !code.startsWith('golden_')).slice(0, 5)} />
  if (diff?.state !== 'moved') {
    return (
      <>
        {others}
        {diff && <FirstLook outcome={outcome} diff={diff} />}
      </>
    )
  }
  const hasMovers = diff.gapByEntity.length > 0
  return (
    <>
      <div className="stack">
        <Causes causes={diff.causes} />
        <p className="muted small">{wordExtent({ ...diff, figures: [] }, language)}</p>
        {others}
        <Adjustments outcome={outcome} />
      </div>
      {isWorthPricing(diff.causes) && <Effects id={outcome.id} />}
      <MovedFigures figures={diff.figures} />
      <OtherChanges {...diff} />
      {diff.gapByAge.some(({ gap }) => gap !== 0) && <GapCharts {...diff} />}
      {hasMovers && <Movers id={outcome.id} diff={diff} />}
    </>
  )
})
