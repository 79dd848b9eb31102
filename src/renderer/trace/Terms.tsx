import type { ReactNode } from 'react'
import { traceWords as words } from '../../messages/app/trace.ts'
import { planFacts, type Fact } from '../../messages/keys/facts.ts'
import { assumptionFacts, employeeFacts } from '../../messages/keys/trace.ts'
import type { Trace } from '../../model/results/trace.ts'
import type { Text } from '../../model/text.ts'
import { useWords } from '../core/words.ts'
import { Facts, Section } from '../kit/Layout.tsx'
import { Lines } from '../kit/Lines.tsx'

/** The employee's data, and the assumptions and the plan that apply to them. */
export function Terms(trace: Trace): ReactNode {
  const { t, language, money, currency } = useWords()
  const salary = money(trace.monthlySalary, trace.exchangeRate === 1 ? currency : undefined)
  const section = (title: Text, facts: Fact[]): ReactNode => (
    <Section title={t(title)}>
      <Facts facts={facts.map(([label, lines]) => [label, <Lines key={label} lines={lines} />])} />
    </Section>
  )
  return (
    <>
      <div className="columns trace-terms">
        {section(words.employee, employeeFacts(trace, salary, language))}
        {section(words.terms, assumptionFacts(trace, language))}
      </div>
      {section(words.plan, planFacts(trace.rules, language))}
    </>
  )
}
