import { useState, type ReactNode } from 'react'
import { orphanCount, retireTitle, reviewWords as words } from '../../messages/app/review.ts'
import { stemOf } from '../../model/corpus/authored.ts'
import type { Signature } from '../../model/results/diff.ts'
import { call } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner } from '../kit/Feedback.tsx'
import { SignatureDialog } from '../kit/SignatureDialog.tsx'
import { toast } from '../kit/Toasts.tsx'

const MOST_NAMED = 8

const namesOf = (files: string[], most: number): string =>
  files.slice(0, most).map(stemOf).join(', ') + (files.length > most ? ', …' : '')

/** The goldens that a deleted manifest, a new id or a removed case has left behind. */
export function Orphans(): ReactNode {
  const { t } = useWords()
  const files = useCall('golden.orphans').data ?? []
  const isLocked = useReadOnly() !== null
  // Fixed when the dialog opens, so that only those that it names are retired.
  const [shown, setShown] = useState<string[] | null>(null)
  async function retire(signature: Signature): Promise<void> {
    await call('golden.retire', { files: shown!, signature })
    toast(words.retired)
  }
  const action = (
    <Button isDisabled={isLocked} onPress={() => setShown(files)}>
      {t(words.retireOrphans)}
    </Button>
  )
  return (
    <>
      {files.length > 0 && (
        <Banner tone="bad" title={t(orphanCount(files.length))} action={action}>
          {`${namesOf(files, MOST_NAMED)}. ${t(words.orphansFail)}`}
        </Banner>
      )}
      {shown && (
        <SignatureDialog
          title={t(retireTitle(shown.length))}
          action={t(words.retire)}
          onSign={retire}
          onClose={() => setShown(null)}
        >
          <p>
            <strong>{namesOf(shown, shown.length)}</strong>
            <br />
            <span className="muted">{t(words.retireHelp)}</span>
          </p>
        </SignatureDialog>
      )}
    </>
  )
}
