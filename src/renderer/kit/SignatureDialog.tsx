import { useState, type ReactNode } from 'react'
import { kitWords } from '../../messages/app/kit.ts'
import type { Signature } from '../../model/results/diff.ts'
import { useAction } from '../core/action.ts'
import { call, type CallOptions } from '../core/ipc.ts'
import { useSession } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Button } from './Button.tsx'
import { Dialog } from './Dialog.tsx'
import { Failures, ProgressBar } from './Feedback.tsx'
import { TextField } from './Field.tsx'
import { ReasonField } from './ReasonField.tsx'

interface SignatureDialogProps {
  title: string
  /** The verb on the main button. */
  action: string
  /** The dialog closes once this resolves, and shows its failures otherwise. */
  onSign(signature: Signature, options: CallOptions): Promise<unknown>
  onClose(): void
  isWide?: boolean
  /** What is being signed for. */
  children?: ReactNode
}

/** Asks who and why, before an approval, a seal or an archiving. */
export function SignatureDialog({ title, action, onSign, onClose, isWide, children }: SignatureDialogProps): ReactNode {
  const { t } = useWords()
  const { signer } = useSession()
  const [by, setBy] = useState(signer)
  const [reason, setReason] = useState('')
  const [isTried, setTried] = useState(false)
  const signing = useAction(
    async (options) => {
      await onSign({ by: by.trim(), reason: reason.trim() }, options)
      await call('session.prefer', { signer: by.trim() })
      onClose()
    },
    { inline: true },
  )
  const submit = (): void => {
    setTried(true)
    if (by.trim() && reason.trim()) void signing.run()
  }
  const close = (): void => {
    signing.cancel()
    onClose()
  }
  const actions = (
    <>
      <Button onPress={close}>{t(kitWords.cancel)}</Button>
      <Button type="submit" variant="primary" isPending={signing.isPending}>
        {action}
      </Button>
    </>
  )
  return (
    <Dialog title={title} isWide={isWide} onClose={close} onSubmit={submit} actions={actions}>
      {children}
      <TextField
        label={t(kitWords.name)}
        isRequired
        autoFocus={!signer}
        value={by}
        onChange={setBy}
        error={isTried && !by.trim() ? t(kitWords.nameNeeded) : undefined}
      />
      <ReasonField autoFocus={Boolean(signer)} lines={3} value={reason} onChange={setReason} isTried={isTried} />
      {signing.progress && <ProgressBar label={action} progress={signing.progress} />}
      <Failures failures={signing.failures} />
    </Dialog>
  )
}
