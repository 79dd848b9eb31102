import { wordShown } from '../../messages/proofs.ts'
import {
  colon,
  evidenceWords as words,
  madeOn,
  signerStates,
  wordDiscrepancy,
  wordIntegrity,
  wordReplay,
  wordVerdict,
} from '../../messages/reports/evidence.ts'
import { wordNames } from '../../messages/reports/privacy.ts'
import { isSound, type Replay, type Verification } from '../../model/evidence.ts'
import type { Language, Text } from '../../model/text.ts'
import type { Line, Styled } from '../terminal.ts'
import { indent, withRest } from './layout.ts'

const MOST_DISCREPANCIES = 30

/** Integrity, signer, verdict and replay, each on its own line: none says anything of the others. */
export function verificationView(verification: Verification, replay: Replay | null, language: Language): Line[] {
  const { intact, digest, signer, summary } = verification
  const labelled = (name: Text, value: string): string => name[language] + colon[language] + value
  const finding = (name: Text, text: Text, style: Styled['style']): Styled => ({ text: labelled(name, text[language]), style })
  const files = (['changed', 'missing', 'added'] as const).flatMap((fault) =>
    verification[fault].map((name) => labelled(words[fault], name.replaceAll('\n', ' '))),
  )
  const signerStyle = signer.state === 'trusted' ? 'green' : isSound({ ...verification, intact: true }) ? 'yellow' : 'red'
  const { count = 0, first = [] } = replay?.discrepancies ?? {}
  const gaps = first
    .slice(0, MOST_DISCREPANCIES)
    .map((discrepancy) => wordDiscrepancy(discrepancy, language).replaceAll('\n', ' '))
  return [
    finding(words.integrity, wordIntegrity(verification), intact ? 'green' : 'red'),
    ...indent(files),
    finding(words.signature, signerStates[signer.state], signerStyle),
    ...indent(signer.key ? [labelled(words.key, signer.key)] : []),
    finding(words.verdict, summary ? wordVerdict(summary) : words.noVerdict, summary?.verdict === 'passed' ? 'green' : 'red'),
    ...indent(
      summary
        ? [
            madeOn(summary.corpus, summary.startedAt, summary.versions)[language].replaceAll('\n', ' '),
            ...wordShown(summary, language),
            ...(summary.names?.count ? [wordNames(summary.names)[language].replaceAll('\n', ' ')] : []),
          ]
        : [],
    ),
    finding(words.replay, replay ? wordReplay(replay) : words.notReplayed, !replay ? 'dim' : count === 0 ? 'green' : 'red'),
    ...indent(withRest(gaps, count, language)),
    ...(intact && digest ? ['', labelled(words.digest, digest), words.compareDigest] : []),
  ]
}
