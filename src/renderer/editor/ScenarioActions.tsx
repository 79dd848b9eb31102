import { Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import { editorWords } from '../../messages/app/editor.ts'
import { formWords } from '../../messages/app/forms.ts'
import { kindOfFile } from '../../model/corpus/authored.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { navigate } from '../core/router.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { ScenarioMenu } from './ScenarioMenu.tsx'

/** Edit, duplicate and retire, in the header of the Scenario screen. */
export function ScenarioActions({ outcome: { file } }: { outcome: Outcome }): ReactNode {
  const { t } = useWords()
  const isLocked = useReadOnly() !== null
  if (kindOfFile(file) !== 'scenario') return null
  return (
    <>
      {!isLocked && <ScenarioMenu file={file} />}
      <Button icon={Pencil} onPress={() => void navigate({ screen: 'editor', file })}>
        {t(isLocked ? formWords.open : editorWords.edit)}
      </Button>
    </>
  )
}
