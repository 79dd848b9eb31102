import { CircleHelp, ClipboardCheck } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { formWords, rowsPasted } from '../../messages/app/forms.ts'
import { mapOf, toRaw, type RawMap } from '../../model/corpus/raw.ts'
import type { Pasted, PastedCells, PasteTarget } from '../../model/datasets/pasted.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner } from '../kit/Feedback.tsx'
import type { Position } from './paste.ts'

export interface Pasting {
  /** What the columns hold, from the one that is pasted into. */
  targetAt(column: number): PasteTarget
  onPaste(position: Position, pasted: PastedCells): void
}

interface Copied {
  text: string
  position: Position
  /** The answers given so far. */
  settings: RawMap
}

/** Has a range read as a file would be. The report says how it was read, or asks what stands in the way. */
export function usePasting({ targetAt, onPaste }: Pasting): [paste: (text: string, at: Position) => void, report: ReactNode] {
  const { t, language } = useWords()
  const [last, setLast] = useState<Copied & { read: Pasted }>()
  const reading = useAction(async (_, { text, position, settings }: Copied) => {
    const read = await call('dataset.paste', { text, settings, language, target: targetAt(position.column) })
    if ('cells' in read && read.cells.length > 0) onPaste(position, read)
    setLast({ text, position, settings, read })
  })

  function report({ read, ...copied }: Copied & { read: Pasted }): ReactNode {
    if ('refusal' in read) {
      return (
        <Banner tone="bad" title={t(formWords.notPasted)}>
          {t(read.refusal)}
        </Banner>
      )
    }
    if ('cells' in read) {
      return (
        <Banner icon={ClipboardCheck} title={t(rowsPasted(read.cells.length))}>
          {read.notes.map(t).join(' ')}
        </Banner>
      )
    }
    return (
      <Banner tone="warn" icon={CircleHelp} title={t(formWords.beforePasting)}>
        <p>{t(read.question.text)}</p>
        <div className="row wrap">
          {read.question.choices.map(({ label, patch }, index) => (
            <Button
              key={index}
              onPress={() => void reading.run({ ...copied, settings: mapOf(toRaw({ ...copied.settings, ...patch })) })}
            >
              {t(label)}
            </Button>
          ))}
        </div>
      </Banner>
    )
  }

  return [(text, position) => void reading.run({ text, position, settings: {} }), last && report(last)]
}
