import { useState, type ReactNode } from 'react'
import { datasetWords } from '../../messages/app/datasets.ts'
import { wordIssue } from '../../messages/issues.ts'
import { parseDay, UNREADABLE_DAY, type Day } from '../../model/day.ts'
import { useWords } from '../core/words.ts'
import { TextField } from '../kit/Field.tsx'

/** Ages, leavers and several checks depend on the date, which a file does not state. */
export function PhotoDate({ date, onChange }: { date: Day; onChange(date: Day): void }): ReactNode {
  const { t, day } = useWords()
  const [typed, setTyped] = useState<string>()
  const isUnreadable = typed !== undefined && typed.length >= 10 && parseDay(typed.trim()) === UNREADABLE_DAY
  function change(text: string): void {
    setTyped(text)
    if (parseDay(text.trim()) !== UNREADABLE_DAY) onChange(parseDay(text.trim()))
  }
  return (
    <div className="photo-date">
      <TextField
        label={t(datasetWords.photoDate)}
        value={typed ?? day(date)}
        onChange={change}
        onBlur={() => setTyped(undefined)}
        error={isUnreadable ? t(wordIssue({ code: 'not_a_date', value: typed })) : undefined}
      />
    </div>
  )
}
