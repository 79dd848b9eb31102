import './evidence.css'
import { PackageOpen } from 'lucide-react'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import { archiveWords as words } from '../../messages/app/evidence.ts'
import { evidenceWords, wordIntegrity } from '../../messages/reports/evidence.ts'
import { andMore } from '../../messages/terminal.ts'
import type { Verification } from '../../model/evidence.ts'
import type { PickedFile } from '../../model/ipc/call.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { Banner } from '../kit/Feedback.tsx'
import { Facts } from '../kit/Layout.tsx'
import { WelcomeAction } from '../welcome/WelcomeAction.tsx'
import { pickToOpen } from './files.ts'
import { Working } from './Working.tsx'

const MOST_NAMED = 500

function Altered({ verification, onClose }: { verification: Verification; onClose(): void }): ReactNode {
  const { t } = useWords()
  const named = (files: string[]): ReactNode =>
    files.length > 0 && (
      <ul className="plain-list evidence-files">
        {files.slice(0, MOST_NAMED).map((file) => (
          <li key={file}>{file}</li>
        ))}
        {files.length > MOST_NAMED && <li>{t(andMore(files.length - MOST_NAMED))}</li>}
      </ul>
    )
  return (
    <Dialog role="alertdialog" title={t(words.notOpened)} onClose={onClose} isWide>
      <Banner tone="bad" title={t(wordIntegrity(verification))}>
        {t(words.askAgain)}
      </Banner>
      <Facts
        facts={(['changed', 'missing', 'added'] as const).map((fault) => [t(evidenceWords[fault]), named(verification[fault])])}
      />
    </Dialog>
  )
}

/** Opens an evidence archive: a `WelcomeAction`, or a button for a screen's header. */
export function OpenArchiveAction({ isButton }: { isButton?: boolean }): ReactNode {
  const { t } = useWords()
  const [altered, setAltered] = useState<Verification | null>(null)
  const opening = useAction(async (options, given?: PickedFile) => {
    const file = given ?? (await pickToOpen(t(words.open), 'zip'))
    const verification = file && (await call('archive.open', { file: file.token }, options))
    if (verification && !verification.intact) setAltered(verification)
  })
  const openGiven = useEffectEvent(async () => {
    const file = await call('files.givenArchive')
    if (file) await opening.run(file)
  })
  useEffect(() => void openGiven(), [])
  const shared = { icon: PackageOpen, isPending: opening.isPending, onPress: () => void opening.run() }
  return (
    <>
      {isButton ? (
        <Button variant="quiet" {...shared}>
          {t(words.open)}
        </Button>
      ) : (
        <WelcomeAction {...shared} title={t(words.open)} description={t(words.openHelp)} />
      )}
      <Working title={words.checking} action={opening} />
      {altered && <Altered verification={altered} onClose={() => setAltered(null)} />}
    </>
  )
}
