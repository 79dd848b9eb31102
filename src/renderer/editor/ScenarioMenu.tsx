import { Archive } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { editorWords } from '../../messages/app/editor.ts'
import type { Signature } from '../../model/results/diff.ts'
import { call } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { replaceRoute } from '../core/router.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { DuplicateDialog, duplicateEntry } from '../forms/actions.tsx'
import { Menu, type MenuEntry } from '../kit/Menu.tsx'
import { SignatureDialog } from '../kit/SignatureDialog.tsx'
import { toast } from '../kit/Toasts.tsx'

function RetireDialog({ file, onClose }: { file: string; onClose(): void }): ReactNode {
  const { t } = useWords()
  const stored = useCall('document.read', { file }).data
  async function retire(signature: Signature): Promise<void> {
    await call('scenario.retire', { file, version: stored?.version ?? '', signature })
    toast(editorWords.retired)
    replaceRoute({ screen: 'campaign' })
  }
  return (
    <SignatureDialog title={t(editorWords.retireTitle)} action={t(editorWords.retire)} onSign={retire} onClose={onClose}>
      <code>{file}</code>
      <p>{t(editorWords.retireDetail)}</p>
    </SignatureDialog>
  )
}

interface ScenarioMenuProps {
  file: string
  /** Both acts are on the file as it is saved. */
  isDisabled?: boolean
  entries?: MenuEntry[]
}

export function ScenarioMenu({ file, isDisabled = false, entries = [] }: ScenarioMenuProps): ReactNode {
  const words = useWords()
  const [dialog, setDialog] = useState<'duplicate' | 'retire'>()
  const isOff = useReadOnly() !== null || isDisabled
  const close = (): void => setDialog(undefined)
  return (
    <>
      <Menu
        entries={[
          duplicateEntry(words, isOff, () => setDialog('duplicate')),
          { label: words.t(editorWords.retireMenu), icon: Archive, isDisabled: isOff, onAction: () => setDialog('retire') },
          ...entries,
        ]}
      />
      {dialog === 'duplicate' && <DuplicateDialog kind="scenario" file={file} onClose={close} />}
      {dialog === 'retire' && <RetireDialog file={file} onClose={close} />}
    </>
  )
}
