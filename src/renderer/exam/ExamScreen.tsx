import { ClipboardCheck, FileSpreadsheet, Package, Plus, RefreshCw } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { newNames } from '../../messages/app/assumptions.ts'
import { exportWords } from '../../messages/app/evidence.ts'
import { examScreenWords as words, examWouldHold } from '../../messages/app/exam.ts'
import { commandNames } from '../../messages/app/shell.ts'
import { leftOutOfExam } from '../../messages/exam/verdicts.ts'
import { colon, evidenceWords, wordPersonalData, written } from '../../messages/reports/evidence.ts'
import type { WrittenExam } from '../../model/examination/question.ts'
import type { Output } from '../../model/ipc/contract.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useReadOnly, useSession } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Digest } from '../evidence/Digest.tsx'
import { announceWritten, datedName, pickToOpen, pickToSave } from '../evidence/files.ts'
import { ReportMenu } from '../evidence/ReportMenu.tsx'
import { Working } from '../evidence/Working.tsx'
import { Button } from '../kit/Button.tsx'
import { Banner, Failures, Loaded } from '../kit/Feedback.tsx'
import { Card, Page, Section } from '../kit/Layout.tsx'
import { Marks } from './Marks.tsx'

function Writing({ kills, name }: { kills: number; name: string }): ReactNode {
  const { t } = useWords()
  const isLocked = useReadOnly() !== null
  const [leftOut, setLeftOut] = useState<WrittenExam['leftOut']>([])
  const writing = useAction(async (options) => {
    const file = await pickToSave(t(words.write), datedName(name, t(words.fileStem), 'xlsx'))
    if (!file) return
    setLeftOut((await call('exam.write', { file: file.token }, options)).leftOut)
    announceWritten(file)
  })
  return (
    <Card>
      <Section title={t(words.first)} description={t(examWouldHold(kills))}>
        <div className="row">
          {kills === 0 ? (
            <Button icon={Plus} isDisabled={isLocked} onPress={() => void navigate({ screen: 'assumptions', file: 'oracles/?' })}>
              {t(newNames.oracle)}
            </Button>
          ) : (
            <Button icon={FileSpreadsheet} isPending={writing.isPending} onPress={() => void writing.run()}>
              {t(words.write)}
            </Button>
          )}
        </div>
        {leftOut.length > 0 && (
          <Banner tone="warn" title={t(leftOutOfExam)}>
            {leftOut.map(({ id, failure }, rank) => (
              <span key={rank}>{id + t(colon) + t(failure.text)}</span>
            ))}
          </Banner>
        )}
      </Section>
    </Card>
  )
}

export default function ExamScreen(_props: ScreenProps<'exam'>): ReactNode {
  const { t } = useWords()
  const { corpus } = useSession()
  const name = corpus?.name ?? ''
  const view = useCall('exam.view', undefined, { follows: 'results' })
  const [receipt, setReceipt] = useState<(Output<'exam.export'> & { file: string }) | null>(null)
  const marking = useAction(
    async (options, isAgain: boolean) => {
      const file = isAgain ? undefined : await pickToOpen(t(words.mark), 'xlsx', 'xlsm')
      if (file === null) return
      setReceipt(null)
      await call('exam.mark', { file: file?.token }, options)
    },
    { inline: true },
  )
  const exporting = useAction(async (options) => {
    const file = await pickToSave(t(words.archive), datedName(name, t(words.fileStem), 'zip'))
    if (file) setReceipt({ ...(await call('exam.export', { file: file.token }, options)), file: file.name })
  })
  const actions = view.data?.marked && (
    <>
      {view.data.hasWorkbook && (
        <>
          <Button variant="quiet" icon={RefreshCw} onPress={() => void marking.run(true)}>
            {t(words.markAgain)}
          </Button>
          <Button variant="quiet" icon={Package} onPress={() => void exporting.run()}>
            {t(words.archive)}
          </Button>
        </>
      )}
      <ReportMenu ofExam />
    </>
  )
  return (
    <Page title={t(commandNames.exam)} actions={actions}>
      <Loaded query={view}>
        {({ kills, marked }) => (
          <>
            {!marked && <p className="muted">{t(words.purpose)}</p>}
            <div className="columns">
              <Writing kills={kills} name={name} />
              <Card>
                <Section title={t(words.second)} description={t(words.markHelp)}>
                  <div className="row">
                    <Button icon={ClipboardCheck} isDisabled={kills === 0} onPress={() => void marking.run(false)}>
                      {t(words.mark)}
                    </Button>
                  </div>
                </Section>
              </Card>
            </div>
            <Failures failures={marking.failures} />
            {receipt && (
              <Banner tone="accent" title={t(written(receipt.file))}>
                <span>{t(wordPersonalData(receipt.inventory))}</span>
                <Digest name={evidenceWords.digest} value={receipt.digest} />
                <span>{t(evidenceWords.passOn)}</span>
              </Banner>
            )}
            {marked ? <Marks campaign={marked} /> : <p className="muted small">{t(words.program)}</p>}
          </>
        )}
      </Loaded>
      <Working title={words.marking} action={marking} />
      <Working title={exportWords.exporting} action={exporting} />
    </Page>
  )
}
