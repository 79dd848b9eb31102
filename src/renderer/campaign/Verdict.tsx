import type { ReactNode } from 'react'
import * as say from '../../messages/app/campaign.ts'
import { accuracyNotShown, wordCounts } from '../../messages/campaign.ts'
import { originNames } from '../../messages/terms.ts'
import type { Overview } from '../../model/ipc/results.ts'
import type { Proof } from '../../model/results/outcome.ts'
import { scenarioTypes } from '../../model/corpus/manifest.ts'
import { origins } from '../../model/corpus/oracle.ts'
import { navigate } from '../core/router.ts'
import { useWords, type Words } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { ProgressBar } from '../kit/Feedback.tsx'
import { StatusIcon, TypeTag, type State } from '../kit/Tag.tsx'

const { campaignWords: words } = say

/** Says that all pass only when every scenario has a passing result that still holds. */
function headline(overview: Overview, { t, language, moment }: Words): [State, title: string, ...details: string[]] {
  const { total, standings, run, last, isChecking, failures } = overview
  const failing = standings.failed + standings.error
  if (failures.length > 0) return ['warning', t(words.noVerdict)]
  if (run) return ['running', t(words.running), t(say.outOf(run.done, run.total)), wordCounts(standings, language)]
  if (isChecking && standings.stale === total - standings.idle) return ['running', t(words.checking), t(words.checkingHelp)]
  const history = last
    ? [
        t(say.lastCampaign(last, moment(last.startedAt), standings.passed === total)),
        last.reused ? t(say.reusedCount(last.reused)) : '',
      ]
    : []
  if (standings.idle === total) return ['idle', t(words.notRun), ...(last ? history : [t(words.notRunHelp)])]
  const details = [
    standings.stale ? t(say.staleCount(standings.stale)) : '',
    standings.idle ? t(say.idleCount(standings.idle)) : '',
    ...history,
  ]
  if (failing > 0) return ['failed', t(say.someFail(failing, total)), ...details]
  if (standings.passed < total) return [standings.stale ? 'stale' : 'idle', t(words.incomplete), ...details]
  return ['passed', t(say.allPass(total)), ...details]
}

function Assurance({ assurance, types, standings, run }: Overview): ReactNode {
  const { t, number } = useWords()
  const provenBy = origins.filter((origin) => assurance.provenBy[origin] > 0)
  const notes: Record<Proof, string> = {
    proven: provenBy.map((origin) => `${t(originNames[origin])} (${number(assurance.provenBy[origin])})`).join(', '),
    reperformed: t(words.reperformedNote),
    refused: t(words.refusedNote),
    frozen: t(words.frozenNote),
  }
  const isUnproven = assurance.proven === 0 && (types.kill.total === 0 || (!run && standings.passed + standings.failed > 0))
  return (
    <dl className="assurance">
      {(['proven', 'reperformed', 'refused', 'frozen'] as const).map((proof) => (
        <div key={proof} data-tone={proof === 'proven' && isUnproven ? 'warn' : undefined}>
          <dt>
            <strong>{number(assurance[proof])}</strong> {t(say.proofCount(proof, assurance[proof]))}
          </dt>
          <dd className="small">
            {proof === 'proven' && isUnproven ? t(accuracyNotShown) : notes[proof] || t(words.provenNote)}
          </dd>
        </div>
      ))}
    </dl>
  )
}

export function Verdict(overview: Overview): ReactNode {
  const wording = useWords()
  const { t, number } = wording
  const { run, types, toReview } = overview
  const [state, title, ...details] = headline(overview, wording)
  return (
    <section className="verdict" aria-label={t(words.verdict)}>
      <div className="verdict-line">
        <StatusIcon state={state} isDecorative />
        <div className="grow">
          <h2 aria-live="polite">{title}</h2>
          <p className="muted small">{details.filter(Boolean).join(' · ')}</p>
        </div>
        {toReview > 0 && !run && <Button onPress={() => void navigate({ screen: 'review' })}>{t(words.review)}</Button>}
        <div className="row">
          {scenarioTypes.map((type) => (
            <span key={type} className="verdict-type row numeric">
              <TypeTag type={type} />
              {number(types[type].passed)}/{number(types[type].total)}
            </span>
          ))}
        </div>
      </div>
      {run && <ProgressBar label={t(words.running)} progress={run} />}
      <Assurance {...overview} />
    </section>
  )
}
