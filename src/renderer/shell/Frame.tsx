import { FolderX, Lock } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { readOnlyReasons, shellWords } from '../../messages/app/shell.ts'
import { sections } from '../../model/ipc/bridge.ts'
import type { OpenedCorpus } from '../../model/ipc/shell.ts'
import { cancelRun, run, useOverview } from '../campaign/run.ts'
import { useCommand } from '../core/commands.ts'
import { onEvent } from '../core/ipc.ts'
import { navigate, travel, useRoute } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { Banner } from '../kit/Feedback.tsx'
import { Boundary } from './Boundary.tsx'
import { Screen } from './Screen.tsx'
import { Sidebar } from './Sidebar.tsx'

/** The buttons on the side of a mouse. */
const travels: Record<number, -1 | 1> = { 3: -1, 4: 1 }

function useMenu({ readOnly }: OpenedCorpus): void {
  useCommand('back', () => travel(-1))
  useCommand('forward', () => travel(1))
  useCommand('newScenario', () => readOnly ?? navigate({ screen: 'editor' }))
  useCommand('runAll', () => run('all'))
  useCommand('runChanged', () => run('changed'))
  useCommand('runFailed', () => run('failed'))
  useCommand('cancel', cancelRun)
  useEffect(
    () =>
      onEvent('command', ({ command }) => {
        const screen = sections.find((section) => section === command)
        if (screen) void navigate({ screen })
      }),
    [],
  )
}

/** Any other failure comes from what corpus.yaml holds. */
const outOfReach = new Set(['no_corpus', 'file_missing', 'file_unreadable', 'access_denied'])

function Unreadable(): ReactNode {
  const { t } = useWords()
  const failure = useOverview().data?.failures.at(0)
  return (
    failure && (
      <Banner tone="bad" icon={FolderX} title={t(shellWords.unreadable)}>
        <span>{t(failure.text)}</span>
        <span>{t(outOfReach.has(failure.code) ? shellWords.unreadableHelp : shellWords.invalidHelp)}</span>
      </Banner>
    )
  )
}

/** What surrounds every screen of an open corpus. */
export function Frame({ corpus }: { corpus: OpenedCorpus }): ReactNode {
  const { t } = useWords()
  const route = useRoute()

  const main = useRef<HTMLElement>(null)
  useMenu(corpus)
  // What had the focus went with the last screen: the keyboard goes on from the new one, not from the top of the window.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus()
  }, [route])

  return (
    <div className="frame" onMouseUp={({ button }) => button in travels && void travel(travels[button])}>
      <Sidebar corpus={corpus} />
      <main ref={main} className="pane bare" tabIndex={-1}>
        {corpus.readOnly && (
          <div className="notice-bar row" role="status">
            <Lock />
            <strong>{t(shellWords.readOnly)}</strong>
            <span className="muted">{t(readOnlyReasons[corpus.readOnly])}</span>
          </div>
        )}
        <Unreadable />
        <Boundary key={route.screen}>
          <Screen route={route} />
        </Boundary>
      </main>
    </div>
  )
}
