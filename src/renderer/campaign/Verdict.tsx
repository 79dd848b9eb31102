import type { ReactNode } from 'react'
import * as say from '../../messages/app/campaign.ts'
import { wordCounts } from '../../messages/campaign.ts'
import { accuracyCaveat, proofMeanings, wordShares } from '../../messages/proofs.ts'
import type { Overview } from '../../model/ipc/results.ts'
import { proofs } from '../../model/results/outcome.ts'
import { scenarioTypes } from '../../model/corpus/manifest.ts'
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
    overview.warned ? t(say.warnedCount(overview.warned)) : '',
    standings.stale ? t(say.staleCount(standings.stale)) : '',
    standings.idle ? t(say.idleCount(standings.idle)) : '',
    ...history,
  ]
  if (failing > 0) return ['failed', t(say.someFail(failing, total)), ...details]
  if (standings.passed < total) return [standings.stale ? 'stale' : 'idle', t(words.incomplete), ...details]
  return ['passed', t(say.allPass(total)), ...details]
}

function Assurance({ assurance, standings, run }: Overview): ReactNode {
  const { t, number, language } = useWords()
  const caveat = !run && standings.passed + standings.failed > 0 && accuracyCaveat(assurance)
  return (
    <dl className="assurance">
      {proofs
        .filter((proof) => proof === 'proven' || assurance[proof] > 0)
        .map((proof) => (
          <div key={proof} title={t(proofMeanings[proof])} data-tone={proof === 'proven' && caveat ? 'warn' : undefined}>
            <dt>
              <strong>{number(assurance[proof])}</strong> {t(say.proofCount(proof, assurance[proof]))}
            </dt>
            <dd className="small">{proof === 'proven' && caveat ? t(caveat) : wordShares(proof, assurance, language)}</dd>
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
      {overview.standings.idle < overview.total && <Assurance {...overview} />}
    </section>
  )
}
