import type { ReactNode } from 'react'
import { editorWords } from '../../messages/app/editor.ts'
import { useWords } from '../core/words.ts'
import { useInventory } from './inventory.tsx'
import { Texts } from './lists.tsx'
import { steady, type Slot } from './slot.ts'

export const References = steady(({ slot }: { slot: Slot }): ReactNode => {
  const { t } = useWords()
  const options = useInventory().citations.map(({ citation, topic }) => ({
    id: citation,
    label: citation,
    description: topic && t(topic),
  }))
  return (
    <Texts
      slot={slot}
      options={options}
      add={t(editorWords.addReference)}
      placeholder={t(editorWords.referenceExample)}
      isRequired
    />
  )
})
