import { FileText } from 'lucide-react'
import type { ReactNode } from 'react'
import { noteWords } from '../../messages/year-end/note.ts'
import { inOtherLanguage, noteFormats, yearEndWords as words } from '../../messages/year-end/next-year.ts'
import { hasFigures } from '../../model/results/figures.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { namesOf } from '../../model/terms/key.ts'
import type { Language } from '../../model/text.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useWords } from '../core/words.ts'
import { announceWritten, pickToSave } from '../evidence/files.ts'
import { Working } from '../evidence/Working.tsx'
import { Button } from '../kit/Button.tsx'
import { Menu, type MenuEntry } from '../kit/Menu.tsx'

/** In the header of the Scenario screen, for a waterfall that has figures. */
export function NoteMenu({ outcome }: { outcome: Outcome }): ReactNode {
  const { t, language: own } = useWords()
  const { id } = outcome
  const saving = useAction(async (options, kind: keyof typeof noteFormats, language: Language) => {
    const file = await pickToSave(t(words.note), `${id} - ${noteWords.subject[language]}.${kind}`)
    if (!file) return
    await call('note.save', { id, file: file.token, kind, language }, options)
    announceWritten(file)
  })
  if (!hasFigures(outcome, 'waterfall')) return null
  const entries = (language: Language): MenuEntry[] =>
    namesOf(noteFormats).map((kind) => ({
      label: t(noteFormats[kind]) + (language === own ? '' : `, ${t(inOtherLanguage)}`),
      onAction: () => saving.run(kind, language),
    }))
  return (
    <>
      <Menu entries={[...entries(own), 'separator', ...entries(own === 'fr' ? 'en' : 'fr')]}>
        <Button variant="quiet" icon={FileText}>
          {t(words.note)}
        </Button>
      </Menu>
      <Working title={words.writingNote} action={saving} />
    </>
  )
}
