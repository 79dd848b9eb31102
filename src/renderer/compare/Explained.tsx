import { ScanSearch } from 'lucide-react'
import type { ReactNode } from 'react'
import { gapScreenWords } from '../../messages/app/gap.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { wordPath } from '../../messages/diff.ts'
import {
  gapLines,
  gapVerdicts,
  gapWords as words,
  notComparedLines,
  stepNotes,
  wordGap,
  wordRest,
} from '../../messages/explain/gap.ts'
import { kindNames, wordChange, wordOutlierCause } from '../../messages/explain/steps.ts'
import { comparisonWords } from '../../messages/reports/comparison.ts'
import { andMore, headings } from '../../messages/terminal.ts'
import { fieldNames } from '../../messages/terms.ts'
import { findingOf, type Outlier, type PricedStep } from '../../model/results/explanation.ts'
import type { ExplainedGap } from '../../model/results/gap.ts'
import type { Action } from '../core/action.ts'
import { useWords } from '../core/words.ts'
import { Button, Link } from '../kit/Button.tsx'
import { Banner, EmptyState, ProgressBar } from '../kit/Feedback.tsx'
import { Section } from '../kit/Layout.tsx'
import { Table } from '../kit/Table.tsx'
import { Tag } from '../kit/Tag.tsx'
import { Bridge } from '../scenario/Bridge.tsx'
import { GapActions } from './GapActions.tsx'
import { GapChart } from './Summary.tsx'

const MOST_OUTLIERS = 200
const verdictTones = { explained: 'good', tolerated: 'warn', partly: 'warn', unexplained: 'bad' } as const
const kindTones = { method: 'neutral', assumption: 'accent', mistake: 'warn' } as const

export function Searching({ action: { progress, cancel } }: { action: Action<[]> }): ReactNode {
  const { t } = useWords()
  const action = (
    <div className="stack" style={{ width: 280 }}>
      <ProgressBar label={t(gapScreenWords.searching)} progress={progress} />
      <Button onPress={cancel}>{t(kitWords.cancel)}</Button>
    </div>
  )
  return (
    <EmptyState icon={ScanSearch} title={t(gapScreenWords.searching)} action={action}>
      {t(gapScreenWords.searchHelp)}
    </EmptyState>
  )
}

function Steps({ gap, field }: { gap: ExplainedGap; field: string }): ReactNode {
  const { t, language, signed } = useWords()
  const worded = (step: PricedStep): ReactNode => (
    <div style={{ whiteSpace: 'normal' }}>
      {wordChange(step, language)}
      {stepNotes(step, gap, language).map((note) => (
        <p key={note} className="muted small">
          {note}
        </p>
      ))}
    </div>
  )
  return (
    <Section title={t(words.steps)} description={`${t(words.suggestion)} ${gap.obstacle ? t(gap.obstacle.text) : ''}`}>
      <Table<PricedStep>
        label={t(words.steps)}
        rows={gap.explanation.steps}
        columns={[
          { id: 'step', header: t(words.step), cell: worded },
          {
            id: 'kind',
            header: t(words.kind),
            width: 110,
            cell: ({ kind }) => <Tag tone={kindTones[kind]}>{t(kindNames[kind])}</Tag>,
          },
          { id: 'effect', header: t(words.effect), width: 140, isNumeric: true, cell: ({ effects }) => signed(effects[field]) },
        ]}
      />
    </Section>
  )
}

function Outliers({ id, outliers, figure }: { id: string; outliers: Outlier[]; figure: string }): ReactNode {
  const { t, language, amount, signed } = useWords()
  return (
    <Section title={`${t(words.outliers)} · ${figure}`} description={t(words.outliersMeaning)}>
      <Table<Outlier>
        label={t(words.outliers)}
        rows={outliers.slice(0, MOST_OUTLIERS)}
        columns={[
          {
            id: 'id',
            header: t(fieldNames.id),
            cell: ({ employee }) => <Link to={{ screen: 'trace', id, employee }}>{employee}</Link>,
          },
          { id: 'cause', header: t(words.cause), cell: ({ cause }) => wordOutlierCause(cause, language) },
          { id: 'ours', header: t(words.afterSteps), isNumeric: true, cell: ({ ours }) => amount(ours) },
          { id: 'theirs', header: t(comparisonWords.theirs), isNumeric: true, cell: ({ theirs }) => amount(theirs) },
          { id: 'gap', header: t(headings.gap), isNumeric: true, cell: ({ ours, theirs }) => signed(theirs - ours) },
        ]}
      />
      {outliers.length > MOST_OUTLIERS && <p className="muted small">{t(andMore(outliers.length - MOST_OUTLIERS))}</p>}
    </Section>
  )
}

/** The bridge follows `field`. Outliers and what is left are given for the explanation's own figure. */
export function Explained({ gap, field }: { gap: ExplainedGap; field: string }): ReactNode {
  const { t, language } = useWords()
  const { explanation, outcome } = gap
  const { steps, outliers, rest } = explanation
  const finding = findingOf(explanation)
  const figure = wordPath([explanation.field], language)
  return (
    <>
      <Banner tone={verdictTones[finding]} title={t(gapVerdicts[finding])} action={<GapActions gap={gap} />}>
        <span>{wordGap(gap, language)}</span>
        {notComparedLines(gap, language).map((line) => (
          <span key={line}>{line}</span>
        ))}
      </Banner>
      <Section title={t(words.bridge)}>
        <Bridge lines={gapLines(explanation, field, language)} help={steps.length > 1 ? t(words.order) : undefined} />
      </Section>
      {steps.length > 0 && <Steps gap={gap} field={field} />}
      {outliers.length > 0 && <Outliers id={outcome.id} outliers={outliers} figure={figure} />}
      <Section title={`${t(words.left)} · ${figure}`}>
        <p>{wordRest(gap, language)}</p>
      </Section>
      {finding !== 'explained' && (
        <div className="columns">
          <GapChart title={words.leftByAge} groups={rest.byAge} />
          <GapChart title={words.leftByService} groups={rest.byService} />
        </div>
      )}
    </>
  )
}
