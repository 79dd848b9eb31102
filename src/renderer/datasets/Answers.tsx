/** The answers to a question of the reader's, each of which changes the file's settings. */
import { useState, type ReactNode } from 'react'
import { readingWords } from '../../messages/app/reading.ts'
import { wordIssue } from '../../messages/issues.ts'
import { mapOf, toRaw } from '../../model/corpus/raw.ts'
import type { Choice, Question } from '../../model/datasets/preview.ts'
import { readNumber } from '../../model/values/values.ts'
import { useWords } from '../core/words.ts'
import type { Slot } from '../forms/slot.ts'
import { Button } from '../kit/Button.tsx'
import { TextField } from '../kit/Field.tsx'

interface AnswerProps {
  settings: Slot
  /** The answers are those of the last reading, and would undo what was chosen since. */
  isBehind: boolean
}

export function Choices({ choices, settings, isBehind }: AnswerProps & { choices: Choice[] }): ReactNode {
  const { t } = useWords()
  return choices.map(({ label, patch }, index) => (
    <Button
      key={index}
      isDisabled={settings.isLocked || isBehind}
      onPress={() => settings.set(mapOf(toRaw({ ...settings.map, ...patch })))}
    >
      {t(label)}
    </Button>
  ))
}

export function TypedAnswer({ question: { key, entry }, settings, isBehind }: AnswerProps & { question: Question }): ReactNode {
  const { t } = useWords()
  const [typed, setTyped] = useState('')
  const [isTried, setTried] = useState(false)
  if (!entry) return null
  const value = readNumber(typed.trim())
  const fault =
    typeof value === 'object' ? wordIssue(typed.trim() ? value : { code: 'required' }) : value <= 0 && readingWords.aboveZero
  return (
    <form
      className="row answers typed-answer"
      onSubmit={(event) => {
        event.preventDefault()
        setTried(true)
        if (!fault) settings.at(key).at(entry.name).set(String(value))
      }}
    >
      <TextField
        label={t(entry.label)}
        isNumeric
        value={typed}
        onChange={setTyped}
        error={isTried && fault ? t(fault) : undefined}
      />
      <Button type="submit" isDisabled={settings.isLocked || isBehind}>
        {t(readingWords.convert)}
      </Button>
    </form>
  )
}
