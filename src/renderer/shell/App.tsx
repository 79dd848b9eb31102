import './shell.css'
import type { ReactNode } from 'react'
import { I18nProvider } from 'react-aria-components'
import { useCommand } from '../core/commands.ts'
import { navigate } from '../core/router.ts'
import { useSession } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Questions } from '../kit/Dialog.tsx'
import { DropZone } from '../kit/DropZone.tsx'
import { Spinner } from '../kit/Feedback.tsx'
import { Toasts } from '../kit/Toasts.tsx'
import { WelcomeScreen } from '../welcome/WelcomeScreen.tsx'
import { switchCorpus } from './corpus.ts'
import { Frame } from './Frame.tsx'

export function App(): ReactNode {
  const { corpus, reopening } = useSession()
  const { locale } = useWords()
  useCommand('open', () => switchCorpus('corpus.pick'))
  useCommand('create', () => switchCorpus('corpus.create'))
  useCommand('examples', () => switchCorpus('corpus.examples'))
  useCommand('close', () => switchCorpus('corpus.close'))
  return (
    <I18nProvider locale={locale}>
      <div className="app">
        {corpus ? (
          <DropZone isDisabled={corpus.readOnly !== null} onDrop={(picked) => void navigate({ screen: 'datasets', picked })}>
            <Frame key={corpus.root} corpus={corpus} />
          </DropZone>
        ) : reopening ? (
          <Spinner />
        ) : (
          <WelcomeScreen />
        )}
      </div>
      <Questions />
      <Toasts />
    </I18nProvider>
  )
}
