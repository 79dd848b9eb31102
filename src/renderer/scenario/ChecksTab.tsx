import type { ReactNode } from 'react'
import { reviewWords } from '../../messages/app/review.ts'
import { checkNames, scenarioWords as words } from '../../messages/app/scenario.ts'
import { wordCheckValue, wordExpected, wordTolerance } from '../../messages/checks.ts'
import { wordPath, wordUnfrozen } from '../../messages/diff.ts'
import { proofMeanings, wordOutcome } from '../../messages/proofs.ts'
import { isOrphan } from '../../model/corpus/scenario.ts'
import { proofOf, type Check, type Outcome } from '../../model/results/outcome.ts'
import { warningsOf } from '../../model/results/warnings.ts'
import type { Text } from '../../model/text.ts'
import { navigate } from '../core/router.ts'
import type { Route } from '../core/routes.ts'
import { useWords, type Words } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner, Failures } from '../kit/Feedback.tsx'
import { Pane, Section } from '../kit/Layout.tsx'
import { Table, type Column } from '../kit/Table.tsx'
import { StatusLabel } from '../kit/Tag.tsx'
import { MovedFigures } from '../review/MovedFigures.tsx'
import { About, Approvals, OracleFacts, ReadingNotes } from './About.tsx'
import { Warnings } from './Warnings.tsx'

const FAILURES_SHOWN = 10

/** Where the user mends what failed. */
function remedy({ id, file, golden, oracle, refused }: Outcome): [Text, Route] | null {
  if (isOrphan({ file })) return [reviewWords.toCampaign, { screen: 'campaign' }]
  const state = golden?.diff?.state ?? 'same'
  if (state !== 'same') return [state === 'moved' ? words.reviewDiff : words.reviewFirst, { screen: 'review', id }]
  if (oracle && oracle.seal !== 'intact') return [words.seeOracle, { screen: 'assumptions', file: oracle.file }]
  return refused ? [words.seeAnomalies, { screen: 'scenario', id, tab: 'anomalies' }] : null
}

function Verdict({ outcome }: { outcome: Outcome }): ReactNode {
  const { t } = useWords()
  const proof = proofOf(outcome)
  if (proof) {
    return (
      <Banner tone="good">
        <span>
          <strong>{t(wordOutcome(outcome))}.</strong> {t(proofMeanings[proof])}
        </span>
      </Banner>
    )
  }
  const way = remedy(outcome)
  // Failed assertions past the first few are still marked in the table below.
  const failures = outcome.failures.filter(({ code }, rank) => rank < FAILURES_SHOWN || code !== 'assertion_failed')
  const isNew = outcome.golden?.diff?.state === 'missing' && failures.length === 1
  return (
    <Failures
      title={t(outcome.status === 'error' ? words.error : isNew ? words.awaitsApproval : words.failed)}
      failures={failures}
      action={way && <Button onPress={() => void navigate(way[1])}>{t(way[0])}</Button>}
    />
  )
}

function NotFrozen({ id, golden }: Outcome): ReactNode {
  const { t, language } = useWords()
  if (golden?.diff?.state !== 'same' || !golden.diff.unfrozen) return null
  const review = <Button onPress={() => void navigate({ screen: 'review', id })}>{t(words.reviewFirst)}</Button>
  return (
    <Banner tone="accent" action={review}>
      {wordUnfrozen(golden.diff.unfrozen, language)}
    </Banner>
  )
}

/** A passing figure gets two digits past its tolerance, which hides the noise of binary arithmetic. */
const decimalsFor = (allowed: number): number => Math.min(12, Math.max(2, 1 - Math.floor(Math.log10(allowed))))

function checkColumns(checks: Check[], { t, language, gap, figure, number }: Words): Column<Check>[] {
  const hasFigures = checks.some(({ kind }) => kind === 'assertion')
  const within = (value: number, allowed: number): string => number(value, decimalsFor(allowed), decimalsFor(allowed))
  const name = (check: Check): ReactNode => (
    <span className="check-name" title={check.kind === 'assertion' ? check.path.join('.') : undefined}>
      <StatusLabel state={check.passed ? 'passed' : 'failed'}>
        {check.kind === 'assertion' ? wordPath(check.path, language) : t(checkNames[check.kind])}
      </StatusLabel>
    </span>
  )
  const expected = (check: Check): ReactNode =>
    check.kind === 'assertion' ? wordExpected(check, language) : <span className="in-words">{t(check.expected)}</span>
  const actual = (check: Check): ReactNode => {
    if (check.kind !== 'assertion') return <span className="in-words">{t(check.actual)}</span>
    if (check.actual === null) return t(words.noValue)
    return check.passed && check.allowed
      ? within(Number(check.actual), check.allowed)
      : wordCheckValue(check.actual, check, language)
  }
  const distance = (check: Check): ReactNode =>
    check.kind === 'assertion' &&
    check.gap !== null &&
    (check.passed && check.allowed ? within(check.gap, check.allowed) : gap(check.gap))
  const tolerance = (check: Check): string | false | undefined =>
    check.kind === 'assertion'
      ? check.allowed !== null && `± ${figure(check.allowed)}`
      : check.tolerance && wordTolerance(check.tolerance, language)
  return [
    { id: 'name', header: t(words.expectation), cell: name },
    { id: 'expected', header: t(words.expected), isNumeric: hasFigures, cell: expected },
    { id: 'actual', header: t(words.actual), isNumeric: hasFigures, cell: actual },
    ...(hasFigures ? [{ id: 'gap', header: t(words.gap), isNumeric: true, cell: distance }] : []),
    ...(checks.some(tolerance) ? [{ id: 'tolerance', header: t(words.tolerance), isNumeric: true, cell: tolerance }] : []),
  ]
}

export function ChecksTab({ outcome }: { outcome: Outcome }): ReactNode {
  const wording = useWords()
  const { t } = wording
  const { title, reference, checks, golden, oracle, notes } = outcome
  return (
    <Pane>
      <div className="stack">
        {(title || reference.length > 0) && (
          <div>
            {title && <h2>{title}</h2>}
            <p className="muted">{reference.join(' · ')}</p>
          </div>
        )}
        <Verdict outcome={outcome} />
        <Warnings
          counts={warningsOf(outcome)}
          action={
            <Button onPress={() => void navigate({ screen: 'scenario', id: outcome.id, tab: 'anomalies' })}>
              {t(words.seeAnomalies)}
            </Button>
          }
        />
        <NotFrozen {...outcome} />
      </div>
      {golden?.diff && <MovedFigures figures={golden.diff.figures} />}
      {checks.length > 0 && (
        <Section title={t(words.expectations)}>
          <Table
            label={t(words.expectations)}
            columns={checkColumns(checks, wording)}
            rows={checks}
            emphasis={({ passed }) => (passed ? undefined : 'bad')}
          />
        </Section>
      )}
      {oracle && <OracleFacts oracle={oracle} />}
      <About outcome={outcome} />
      {notes.length > 0 && <ReadingNotes notes={notes} />}
      {golden && golden.approvals.length > 0 && <Approvals approvals={golden.approvals} />}
    </Pane>
  )
}
