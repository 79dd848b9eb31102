import { Archive } from 'lucide-react'
import { formWords, retired, retireDetail } from '../../messages/app/forms.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { confirm } from '../core/question.ts'
import { replaceRoute } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import type { MenuEntry } from '../kit/Menu.tsx'
import { toast } from '../kit/Toasts.tsx'
import type { Draft } from './draft.ts'

/** Takes a file out of use, then goes back to its `screen`. One that is still named somewhere is refused, with the places. */
export function useRetireEntry(draft: Draft, file: string, screen: 'assumptions' | 'datasets'): MenuEntry {
  const { t } = useWords()
  const retiring = useAction(async () => {
    if (!(await confirm({ title: formWords.retireTitle, detail: retireDetail(file), accept: formWords.remove }))) return
    toast(retired(await call('document.retire', { file })))
    replaceRoute({ screen })
  })
  const isDisabled = draft.isUnsaved || draft.isNew || draft.root.isLocked
  return { label: t(formWords.retireMenu), icon: Archive, isDisabled, onAction: retiring.run }
}
