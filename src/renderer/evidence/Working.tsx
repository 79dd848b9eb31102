import type { ReactNode } from 'react'
import { kitWords } from '../../messages/app/kit.ts'
import type { Text } from '../../model/text.ts'
import type { Action } from '../core/action.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { ProgressBar } from '../kit/Feedback.tsx'

/** Shows an action's progress, with Cancel, from its first report: by then any file dialog has closed. */
export function Working({
  title,
  action,
}: {
  title: Text
  action: Pick<Action<[]>, 'progress' | 'cancel' | 'isPending'>
}): ReactNode {
  const { t } = useWords()
  const { isPending, progress, cancel } = action
  if (!isPending || !progress) return null
  return (
    <Dialog title={t(title)} onClose={cancel} actions={<Button onPress={cancel}>{t(kitWords.cancel)}</Button>}>
      <ProgressBar label={t(title)} progress={progress} />
    </Dialog>
  )
}
