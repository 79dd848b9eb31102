import { useState, type ReactNode } from 'react'
import { datasetWords as words } from '../../messages/app/datasets.ts'
import { mapOf, textOf } from '../../model/corpus/raw.ts'
import { fold } from '../../model/text.ts'
import { useWords } from '../core/words.ts'
import { More } from '../forms/layout.tsx'
import type { Slot } from '../forms/slot.ts'
import { Suggest } from '../forms/Suggest.tsx'
import { Button } from '../kit/Button.tsx'
import { Select } from '../kit/Select.tsx'

/** Reads one category of the census as another, so that it takes that one's terms. */
export function GroupCategories({ categories, settings }: { categories: string[]; settings: Slot }): ReactNode {
  const { t } = useWords()
  const [written, setWritten] = useState<string | null>(null)
  const [meant, setMeant] = useState('')
  if (categories.length === 0 || settings.isLocked) return null
  const options = categories.map((id) => ({ id, label: id }))

  function group(from: string, to: string): void {
    settings
      .at('values')
      .at('category')
      .update((old) => {
        // What was already read as this category follows it.
        const earlier = Object.entries(mapOf(old)).map(([key, value]) => [key, fold(textOf(value)) === fold(from) ? to : value])
        return { [from]: to, ...Object.fromEntries(earlier) }
      })
    setWritten(null)
    setMeant('')
  }

  return (
    <More slots={[]} title={t(words.groupCategories)}>
      <div className="row wrap group-categories">
        <Select label={t(words.categoryRead)} options={options} value={written} onChange={setWritten} />
        <Suggest label={t(words.readAs)} options={options.filter(({ id }) => id !== written)} value={meant} onChange={setMeant} />
        <Button isDisabled={written === null || meant.trim() === ''} onPress={() => group(written!, meant.trim())}>
          {t(words.group)}
        </Button>
      </div>
    </More>
  )
}
