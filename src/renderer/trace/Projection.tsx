/** One employee's valuation, with every factor that an auditor needs to redo it. */
import type { ReactNode } from 'react'
import { kitWords } from '../../messages/app/kit.ts'
import { traceWords as words } from '../../messages/app/trace.ts'
import { currencyDecimals } from '../../messages/format.ts'
import { exitFactorsOf, factorNames, stepFactorsOf, wordFormula } from '../../messages/keys/trace.ts'
import { causeNames, fieldNames, figureNames } from '../../messages/terms.ts'
import type { Trace, TraceExit } from '../../model/results/trace.ts'
import { useWords } from '../core/words.ts'
import { Chart } from '../kit/Chart.tsx'
import { CopyButton } from '../kit/CopyButton.tsx'
import { Disclosure, Section, Stats } from '../kit/Layout.tsx'
import { Table } from '../kit/Table.tsx'
import { FigureTable } from '../scenario/FigureTable.tsx'
import { Terms } from './Terms.tsx'

function Exits(trace: Trace): ReactNode {
  const { exits, exchangeRate, totals } = trace
  const exitFactors = exitFactorsOf(trace)
  const { t, language, currency, number } = useWords()
  const cause = (exit: Partial<TraceExit>): string => t(exit.cause ? causeNames[exit.cause] : kitWords.total)
  const factor = (exit: Partial<TraceExit>, key: keyof TraceExit): number | null => (exit[key] as number | undefined) ?? null
  const columns = [
    { id: 'cause', header: t(factorNames.cause), cell: cause },
    ...exitFactors.map(({ key, header, decimals: unit }) => {
      // An entity's own currency has no name.
      const own = unit === 'amount' || (unit === 'own' && exchangeRate === 1) ? currency : undefined
      const decimals = typeof unit === 'number' ? unit : currencyDecimals(own)
      return {
        id: key,
        header: [t(header), own].filter(Boolean).join(' '),
        isNumeric: true,
        cell: (exit: Partial<TraceExit>) => key in exit && number(factor(exit, key)!, decimals, decimals),
      }
    }),
  ]
  const cells = (exit: TraceExit): (string | number | null)[] => [cause(exit), ...exitFactors.map(({ key }) => factor(exit, key))]
  const copy = (
    <CopyButton isCompact headers={columns.map(({ header }) => header.replace('\u00ad', ''))} rows={exits} cells={cells} />
  )
  return (
    <Section title={t(words.exits)} description={wordFormula(trace, language)} actions={copy}>
      {exits.length === 0 ? (
        <p className="muted">{t(words.noExit)}</p>
      ) : (
        <div className="trace-exits">
          <Table<Partial<TraceExit>>
            label={t(words.exits)}
            columns={columns}
            rows={exits}
            total={{ presentValue: totals.pvfb, dbo: totals.dbo }}
          />
        </div>
      )}
    </Section>
  )
}

function Steps(trace: Trace): ReactNode {
  const { steps, assumptions } = trace
  const stepFactors = stepFactorsOf(trace)
  const { t, measure, percent } = useWords()
  const name = t(factorNames.inService)
  const last = steps.at(-1)!
  const points = [
    ...steps.map(({ from, inService }) => [from, inService]),
    [
      last.to,
      last.inService * (assumptions.decrements === 'added' ? Math.max(0, 1 - last.q - last.w) : (1 - last.q) * (1 - last.w)),
    ],
  ]
  return (
    <>
      <Section title={name}>
        <Chart
          kind="line"
          label={name}
          height={180}
          axis={t(fieldNames.age)}
          series={[{ name }]}
          domain={[0, 1]}
          points={points.map(([age, inService]) => ({ label: age, values: [inService] }))}
          format={(value) => percent(value, 2)}
          formatTick={(value) => percent(value, 0)}
        />
      </Section>
      <Disclosure title={t(words.steps)}>
        <FigureTable
          title={t(words.steps)}
          headers={[factorNames.fromAge, ...stepFactors.map(({ header }) => header)].map(t)}
          decimals={stepFactors.map(({ decimals }) => decimals)}
          rows={steps.map((step) => ({ name: measure(step.from, 'years'), values: stepFactors.map(({ key }) => step[key]) }))}
        />
      </Disclosure>
    </>
  )
}

export function Projection({ trace, currency }: { trace: Trace; currency?: string }): ReactNode {
  const { t, amount } = useWords()
  const fields = ['dbo', 'service_cost', 'interest_cost', 'pvfb'] as const
  return (
    <>
      <Stats
        stats={fields.map((field) => ({ label: t(figureNames[field]), value: amount(trace.totals[field]), unit: currency }))}
      />
      <Terms {...trace} />
      <Exits {...trace} />
      {trace.steps.length > 0 && <Steps {...trace} />}
    </>
  )
}
