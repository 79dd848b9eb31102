import './Dialog.css'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { kitWords } from '../../messages/app/kit.ts'
import { openQuestion } from '../core/question.ts'
import { useStore } from '../core/store.ts'
import { useWords } from '../core/words.ts'
import { Button } from './Button.tsx'

interface DialogProps {
  title: string
  onClose(): void
  /** Called by Enter and by a button of type `submit`. */
  onSubmit?(): void
  /** The buttons, the main one last. A lone Close unless given. */
  actions?: ReactNode
  isWide?: boolean
  role?: 'dialog' | 'alertdialog'
  children: ReactNode
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, onSubmit, actions, isWide, role, children }: DialogProps): ReactNode {
  const { t } = useWords()
  return (
    <Aria.ModalOverlay isOpen onOpenChange={onClose} className="overlay">
      <Aria.Modal className={isWide ? 'modal wide' : 'modal'}>
        <Aria.Dialog role={role}>
          <form
            onSubmit={(event) => {
              event.preventDefault()
              event.stopPropagation()
              onSubmit?.()
            }}
          >
            <Aria.Heading slot="title">{title}</Aria.Heading>
            <div className="modal-body stack">{children}</div>
            <div className="modal-actions row">{actions ?? <Button onPress={onClose}>{t(kitWords.close)}</Button>}</div>
          </form>
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  )
}

/** Shows what `confirm` asks. */
export function Questions(): ReactNode {
  const { t } = useWords()
  const question = useStore(openQuestion)
  if (!question) return null
  const { title, detail, accept, refuse = kitWords.cancel, isDestructive, answer } = question
  const actions = (
    <>
      <Button autoFocus={isDestructive} onPress={() => answer(false)}>
        {t(refuse)}
      </Button>
      <Button autoFocus={!isDestructive} variant={isDestructive ? 'danger' : 'primary'} onPress={() => answer(true)}>
        {t(accept)}
      </Button>
    </>
  )
  return (
    <Dialog role="alertdialog" title={t(title)} onClose={() => answer(false)} actions={actions}>
      <p>{t(detail)}</p>
    </Dialog>
  )
}
