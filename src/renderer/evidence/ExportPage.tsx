import './evidence.css'
import { Package } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { exportWords as words, keyWords } from '../../messages/app/evidence.ts'
import { commandNames, shellWords } from '../../messages/app/shell.ts'
import { evidenceWords, signerStates, wordVerdict, written } from '../../messages/reports/evidence.ts'
import type { PickedFile } from '../../model/ipc/call.ts'
import type { ExportReceipt } from '../../model/ipc/evidence.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useKept } from '../core/kept.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner, Failures, Loaded } from '../kit/Feedback.tsx'
import { Checkbox } from '../kit/Field.tsx'
import { Card, Page, Section } from '../kit/Layout.tsx'
import { Digest } from './Digest.tsx'
import { datedName, pickToSave, reveal } from './files.ts'
import { OpenArchiveAction } from './OpenArchiveAction.tsx'
import { PersonalData } from './PersonalData.tsx'
import { ReportMenu } from './ReportMenu.tsx'
import { Signing, type Signer } from './Signing.tsx'
import { Working } from './Working.tsx'

type Exported = ExportReceipt & { file: PickedFile; isSigned: boolean }

function Receipt(exported: Exported): ReactNode {
  const { t } = useWords()
  const { file, verdict, digest, isSigned } = exported
  return (
    <Banner
      tone={verdict === 'passed' ? 'good' : 'warn'}
      title={t(written(file.name))}
      action={<Button onPress={() => void reveal(file)}>{t(shellWords.reveal)}</Button>}
    >
      <span>
        {t(wordVerdict(exported))} {t(isSigned ? evidenceWords.signed : signerStates.unsigned)}
      </span>
      <Digest name={evidenceWords.digest} value={digest} />
      <span>{t(evidenceWords.passOn)}</span>
    </Banner>
  )
}

export function ExportPage({ name }: { name: string }): ReactNode {
  const { t } = useWords()
  const inventory = useCall('evidence.inventory')
  const [originals, setOriginals] = useKept('export originals', false)
  const [keepNames, setKeepNames] = useKept('export names', false)
  const [strength, setStrength] = useKept('export strength', false)
  const [signer, setSigner] = useKept<Signer | null>('export signer', null)
  const [exported, setExported] = useKept<Exported | null>('exported', null)
  const top = useRef<HTMLDivElement>(null)
  const exporting = useAction(
    async (options) => {
      const file = await pickToSave(t(words.export), datedName(name, t(words.fileStem), 'zip'))
      if (!file) return
      setExported(null)
      top.current?.parentElement?.scrollTo(0, 0)
      const key = signer ? { file: signer.key.token, passphrase: signer.passphrase } : undefined
      const receipt = await call('evidence.export', { file: file.token, originals, keepNames, strength, key }, options)
      setExported({ ...receipt, file, isSigned: signer !== null })
    },
    { inline: true },
  )
  const actions = (
    <>
      <OpenArchiveAction isButton />
      <ReportMenu />
      {/* Nothing leaves before the user could see what it holds. */}
      <Button variant="primary" icon={Package} isDisabled={!inventory.isSuccess} onPress={() => void exporting.run()}>
        {t(words.export)}
      </Button>
    </>
  )
  return (
    <Page title={t(commandNames.evidence)} actions={actions}>
      <div ref={top} className="stack">
        <Failures failures={exporting.failures} />
        {exported ? <Receipt {...exported} /> : <p className="muted">{t(words.purpose)}</p>}
      </div>
      <div className="columns evidence-options">
        <Card>
          <Section title={t(words.contents)} description={t(words.always)}>
            <Checkbox isSelected={originals} onChange={setOriginals}>
              {t(words.originals)}
            </Checkbox>
            <Checkbox isSelected={strength} onChange={setStrength}>
              {t(words.strength)}
            </Checkbox>
          </Section>
        </Card>
        <Card>
          <Section title={t(evidenceWords.signature)} description={t(keyWords.optional)}>
            <Signing signer={signer} onChange={setSigner} />
          </Section>
        </Card>
      </div>
      <Section title={t(words.personal)} description={originals ? undefined : t(evidenceWords.columnsOnly)}>
        <Loaded query={inventory} label={t(words.listing)}>
          {(held) => <PersonalData inventory={held} originals={originals} keepNames={keepNames} onKeepNames={setKeepNames} />}
        </Loaded>
      </Section>
      <Working title={words.exporting} action={exporting} />
    </Page>
  )
}
