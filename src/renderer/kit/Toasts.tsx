import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { kitWords } from '../../messages/app/kit.ts'
import type { Failure } from '../../model/failure.ts'
import type { Text } from '../../model/text.ts'
import { createStore, useStore } from '../core/store.ts'
import { useWords } from '../core/words.ts'
import { Button } from './Button.tsx'
import { Banner } from './Feedback.tsx'
import type { Tone } from './Tag.tsx'

interface Toast {
  text: Text
  tone: Tone
  action?: { label: Text; onPress(): unknown }
}

const MOST = 3
const MILLISECONDS = 5000

const shown = createStore<Toast[]>([])
const dismiss = (gone: Toast): void => shown.set(shown.get().filter((each) => each !== gone))

/** Good news fades by itself, or gives way to the next news; the rest stays until it is closed. */
export function toast(text: Text, { tone = 'good', action }: Partial<Omit<Toast, 'text'>> = {}): void {
  const added = { text, tone, action }
  shown.set([...shown.get().filter((each) => each.tone !== 'good' && each.text.en !== text.en), added].slice(-MOST))
  if (tone === 'good') setTimeout(() => dismiss(added), action ? 2 * MILLISECONDS : MILLISECONDS)
}

export function toastFailures(failures: Failure[]): void {
  for (const { text } of failures.slice(0, MOST)) toast(text, { tone: 'bad' })
}

export function dismissFailures(failures: Failure[]): void {
  shown.set(shown.get().filter((each) => !failures.some(({ text }) => text.en === each.text.en)))
}

export function Toasts(): ReactNode {
  const { t } = useWords()
  return (
    <section className="toasts stack" aria-label={t(kitWords.notifications)} aria-live="polite" data-react-aria-top-layer>
      {useStore(shown).map((each) => (
        <Banner
          key={each.text.en}
          tone={each.tone}
          action={<Button variant="quiet" icon={X} aria-label={t(kitWords.close)} onPress={() => dismiss(each)} />}
        >
          {t(each.text)}
          {each.action && (
            <div>
              <Button onPress={() => void each.action?.onPress()}>{t(each.action.label)}</Button>
            </div>
          )}
        </Banner>
      ))}
    </section>
  )
}
