import { FolderInput, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { archiveWords as words, keyWords } from '../../messages/app/evidence.ts'
import { commandNames } from '../../messages/app/shell.ts'
import { accuracyCaveat, wordShown } from '../../messages/proofs.ts'
import {
  colon,
  evidenceWords,
  madeOn,
  signerStates,
  wordDiscrepancy,
  wordIntegrity,
  wordReplay,
  wordVerdict,
} from '../../messages/reports/evidence.ts'
import { wordNames } from '../../messages/reports/privacy.ts'
import { andMore } from '../../messages/terminal.ts'
import { isSound, type ArchiveSummary, type Replay, type Verification } from '../../model/evidence.ts'
import type { Text } from '../../model/text.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useKept } from '../core/kept.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner, Loaded } from '../kit/Feedback.tsx'
import { TextField } from '../kit/Field.tsx'
import { Card, Page } from '../kit/Layout.tsx'
import { StatusLabel, type Tone } from '../kit/Tag.tsx'
import { Digest } from './Digest.tsx'
import { pickToOpen } from './files.ts'
import { ReportMenu } from './ReportMenu.tsx'
import { Working } from './Working.tsx'

const MOST_DISCREPANCIES = 20

interface FindingProps {
  name: Text
  text: Text
  tone: Tone
  action?: ReactNode
  children?: ReactNode
}

function Finding({ name, text, ...banner }: FindingProps): ReactNode {
  const { t } = useWords()
  return <Banner title={t(name) + t(colon) + t(text)} {...banner} />
}

function Signer(verification: Verification): ReactNode {
  const { t } = useWords()
  const { state, key } = verification.signer
  const checking = useAction(async () => {
    const file = await pickToOpen(t(keyWords.publicKey), 'pub', 'pem')
    if (file) await call('archive.checkSigner', { key: file.token })
  })
  const action = key && state !== 'trusted' && <Button onPress={() => void checking.run()}>{t(words.checkKey)}</Button>
  const tone = state === 'trusted' ? 'good' : isSound(verification) ? 'warn' : 'bad'
  return (
    <Finding name={evidenceWords.signature} text={signerStates[state]} tone={tone} action={action}>
      {key && <Digest name={evidenceWords.key} value={key} />}
    </Finding>
  )
}

function Verdict(summary: ArchiveSummary): ReactNode {
  const { t, language } = useWords()
  const { verdict, corpus, startedAt, versions, assurance, names } = summary
  return (
    <Finding
      name={evidenceWords.verdict}
      text={wordVerdict(summary)}
      tone={verdict !== 'passed' ? 'bad' : accuracyCaveat(assurance) ? 'warn' : 'good'}
    >
      <span>{wordShown(summary, language).join(' ')}</span>
      {names && names.count > 0 && <span>{t(wordNames(names))}</span>}
      <span className="muted">{t(madeOn(corpus, startedAt, versions))}</span>
    </Finding>
  )
}

function Replayed({ replay, ofExam }: { replay: Replay | null; ofExam: boolean }): ReactNode {
  const { t, language } = useWords()
  if (!replay) {
    return (
      <Finding name={evidenceWords.replay} text={evidenceWords.notReplayed} tone="neutral">
        {t(words.replayHelp)}
      </Finding>
    )
  }
  const { count, first } = replay.discrepancies
  const action = <Button onPress={() => void navigate({ screen: ofExam ? 'exam' : 'campaign' })}>{t(words.seeScenarios)}</Button>
  return (
    <Finding name={evidenceWords.replay} text={wordReplay(replay)} tone={count === 0 ? 'good' : 'bad'} action={action}>
      {first.slice(0, MOST_DISCREPANCIES).map((discrepancy, rank) => (
        <span key={rank}>{wordDiscrepancy(discrepancy, language)}</span>
      ))}
      {count > MOST_DISCREPANCIES && t(andMore(count - MOST_DISCREPANCIES))}
    </Finding>
  )
}

function DigestCheck({ digest }: { digest: string }): ReactNode {
  const { t } = useWords()
  const [given, setGiven] = useKept('digest given', '')
  const typed = given.replace(/\s/g, '').toLowerCase()
  return (
    <Card>
      <Digest name={evidenceWords.digest} value={digest} />
      <TextField
        label={t(words.digestGiven)}
        value={given}
        onChange={setGiven}
        description={typed ? undefined : t(evidenceWords.compareDigest)}
        error={typed && typed !== digest ? t(words.digestDiffers) : undefined}
      />
      {typed === digest && <StatusLabel state="passed">{t(words.digestSame)}</StatusLabel>}
    </Card>
  )
}

/** Integrity, signer, verdict and replay stand apart: none says anything of the others. */
export function ArchivePage({ file }: { file: string }): ReactNode {
  const { t } = useWords()
  const view = useCall('archive.view', undefined, { follows: 'results' })
  const ofExam = view.data?.verification.summary?.examinee !== undefined
  const replaying = useAction((options) => call('archive.replay', undefined, options))
  const copying = useAction(async () => {
    const folder = await call('files.folder', { title: t(words.copyTitle) })
    if (folder) await call('archive.copy', { folder: folder.token })
  })
  const actions = (
    <>
      <Button variant="quiet" icon={FolderInput} isPending={copying.isPending} onPress={() => void copying.run()}>
        {t(words.copy)}
      </Button>
      <ReportMenu ofExam={ofExam} />
      <Button variant="primary" icon={Play} onPress={() => void replaying.run()}>
        {t(words.replay)}
      </Button>
    </>
  )
  return (
    <Page title={t(commandNames.evidence)} tags={<span className="muted truncate">{file}</span>} actions={actions}>
      <Loaded query={view}>
        {({ verification, replay }) => (
          <div className="stack">
            <Finding name={evidenceWords.integrity} text={wordIntegrity(verification)} tone="good" />
            <Signer {...verification} />
            <Verdict {...verification.summary!} />
            <Replayed replay={replay} ofExam={ofExam} />
            <DigestCheck digest={verification.digest!} />
          </div>
        )}
      </Loaded>
      <Working title={words.replaying} action={replaying} />
    </Page>
  )
}
