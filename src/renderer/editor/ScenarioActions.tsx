import { CalendarPlus, Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import { editorWords } from '../../messages/app/editor.ts'
import { formWords } from '../../messages/app/forms.ts'
import { nextYearWords } from '../../messages/year-end/next-year.ts'
import { kindOfFile } from '../../model/corpus/authored.ts'
import { about } from '../../model/pipelines.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { navigate } from '../core/router.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { ScenarioMenu } from './ScenarioMenu.tsx'

/** Edit, duplicate, retire and start next year, in the header of the Scenario screen. */
export function ScenarioActions({ outcome: { id, file, type, pipeline } }: { outcome: Outcome }): ReactNode {
  const { t } = useWords()
  const isLocked = useReadOnly() !== null
  if (kindOfFile(file) !== 'scenario') return null
  const nextYear = { label: t(nextYearWords.menu), icon: CalendarPlus, onAction: () => navigate({ screen: 'nextYear', id }) }
  const isClosing = type === 'green' && pipeline && about(pipeline).values
  return (
    <>
      {!isLocked && <ScenarioMenu file={file} entries={isClosing ? [nextYear] : []} />}
      <Button icon={Pencil} onPress={() => void navigate({ screen: 'editor', file })}>
        {t(isLocked ? formWords.open : editorWords.edit)}
      </Button>
    </>
  )
}
