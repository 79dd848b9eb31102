import type { ReactNode } from 'react'
import { examScreenWords as words, markedOn } from '../../messages/app/exam.ts'
import { whyPartial } from '../../messages/campaign.ts'
import { examinationOf, notEtalons, wordSuggestions } from '../../messages/exam/verdicts.ts'
import { colon, wordVerdict } from '../../messages/reports/evidence.ts'
import { andMore } from '../../messages/terminal.ts'
import { statusNames } from '../../messages/terms.ts'
import type { Campaign, Outcome } from '../../model/results/outcome.ts'
import { useWords } from '../core/words.ts'
import { Banner } from '../kit/Feedback.tsx'
import { Disclosure } from '../kit/Layout.tsx'
import { Table, type Column } from '../kit/Table.tsx'
import { StatusLabel } from '../kit/Tag.tsx'

const MOST_ROWS = 300
const MOST_FAILURES = 6

function Findings({ id, title, failures, examined }: Outcome): ReactNode {
  const { t, language } = useWords()
  const rest = failures.length - MOST_FAILURES
  return (
    <div className="stack tight">
      <span>
        <strong>{id}</strong> <span className="muted">{title}</span>
      </span>
      {failures.slice(0, MOST_FAILURES).map(({ text }, rank) => (
        <span key={rank}>{t(text)}</span>
      ))}
      {rest > 0 && <span className="muted">{t(andMore(rest))}</span>}
      {wordSuggestions(examined!, language).map((line, rank) => (
        <em key={rank}>{line}</em>
      ))}
    </div>
  )
}

function Verdicts({ label, outcomes }: { label: string; outcomes: Outcome[] }): ReactNode {
  const { t } = useWords()
  const number: Column<Outcome> = {
    id: 'question',
    header: t(words.question),
    width: 90,
    cell: ({ examined }) => examined!.question,
  }
  const columns: Column<Outcome>[] = [
    ...(outcomes[0].examined!.kind === 'workbook' ? [number] : []),
    { id: 'verdict', header: t(words.verdict), width: 150, cell: ({ status }) => <StatusLabel state={status} /> },
    { id: 'scenario', header: t(words.scenario), cell: (outcome) => <Findings {...outcome} /> },
  ]
  return (
    <>
      <Table label={label} columns={columns} rows={outcomes.slice(0, MOST_ROWS)} />
      {outcomes.length > MOST_ROWS && <p className="muted">{t(andMore(outcomes.length - MOST_ROWS))}</p>}
    </>
  )
}

/** What went wrong comes first. The rest is folded away. */
export function Marks({ campaign }: { campaign: Campaign }): ReactNode {
  const { t, moment, number } = useWords()
  const { verdict, partial, outcomes, startedAt } = campaign
  const examinee = campaign.examinee!
  const wrong = outcomes.filter(({ status }) => status === 'failed' || status === 'error')
  return (
    <div className="stack">
      <Banner tone={verdict !== 'passed' ? 'bad' : partial ? 'warn' : 'good'} title={t(examinationOf(examinee))}>
        <span>
          {t(wordVerdict(campaign))} {partial && t(whyPartial(campaign))}
        </span>
        <span className="muted">
          {t(markedOn(moment(startedAt)))} {t(notEtalons(examinee))}
        </span>
      </Banner>
      {wrong.length > 0 && <Verdicts label={t(words.verdicts)} outcomes={wrong} />}
      {(['passed', 'not attempted'] as const).map((status) => {
        const own = outcomes.filter((outcome) => outcome.status === status)
        return (
          own.length > 0 && (
            <Disclosure key={status} title={t(statusNames[status]) + t(colon) + number(own.length)}>
              <Verdicts label={t(statusNames[status])} outcomes={own} />
            </Disclosure>
          )
        )
      })}
    </div>
  )
}
