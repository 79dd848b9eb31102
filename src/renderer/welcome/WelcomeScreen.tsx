import './welcome.css'
import { BookOpen, FolderOpen, FolderPlus, X } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { commandNames } from '../../messages/app/shell.ts'
import { forgetRecent, typeLessons, welcomeWords as words } from '../../messages/app/welcome.ts'
import { scenarioTypes } from '../../model/corpus/manifest.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useSession } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { OpenArchiveAction } from '../evidence/OpenArchiveAction.tsx'
import { IconButton } from '../kit/Button.tsx'
import { Failures } from '../kit/Feedback.tsx'
import { Section } from '../kit/Layout.tsx'
import { TypeTag } from '../kit/Tag.tsx'
import { switchCorpus } from '../shell/corpus.ts'
import { Logo } from '../shell/Logo.tsx'
import { Settings } from '../shell/Settings.tsx'
import { WelcomeAction } from './WelcomeAction.tsx'

const ways = [
  { command: 'examples', method: 'corpus.examples', icon: BookOpen },
  { command: 'open', method: 'corpus.pick', icon: FolderOpen },
  { command: 'create', method: 'corpus.create', icon: FolderPlus },
] as const

function Way({ command, method, icon }: (typeof ways)[number]): ReactNode {
  const { t } = useWords()
  const { run, isPending } = useAction(() => call(method))
  return (
    <WelcomeAction
      icon={icon}
      title={t(commandNames[command])}
      description={t(words[command])}
      isPending={isPending}
      onPress={run}
    />
  )
}

function Recent(): ReactNode {
  const { t } = useWords()
  return (
    <Section title={t(words.recent)}>
      <ul className="plain-list welcome-recent">
        {useSession().recent.map(({ name, root }) => (
          <li key={root} className="row">
            <Aria.Button className="grow" onPress={() => void switchCorpus('corpus.reopen', { root })}>
              <strong className="truncate">{name}</strong>
              <span className="truncate muted small">{root}</span>
            </Aria.Button>
            <IconButton icon={X} label={t(forgetRecent(name))} onPress={() => void call('corpus.forget', { root })} />
          </li>
        ))}
      </ul>
    </Section>
  )
}

function Lessons(): ReactNode {
  const { t } = useWords()
  return (
    <Section title={t(words.lessons)}>
      <dl className="welcome-lessons">
        {scenarioTypes.map((type) => (
          <Fragment key={type}>
            <dt>
              <TypeTag type={type} />
            </dt>
            <dd className="muted">{t(typeLessons[type])}</dd>
          </Fragment>
        ))}
      </dl>
    </Section>
  )
}

export function WelcomeScreen(): ReactNode {
  const { t } = useWords()
  const { recent, failures, version } = useSession()
  return (
    <main className="welcome">
      <div className="welcome-body stack loose">
        <header className="welcome-title">
          <Logo size={48} />
          <div>
            <h1>Etalon</h1>
            <p className="muted">{t(words.tagline)}</p>
          </div>
        </header>
        <Failures title={t(words.notReopened)} failures={failures} />
        <div className="columns">
          <div className="stack">
            {ways.map((way) => (
              <Way key={way.command} {...way} />
            ))}
            <OpenArchiveAction />
          </div>
          {recent.length > 0 ? <Recent /> : <Lessons />}
        </div>
      </div>
      <footer className="row">
        <Settings />
        <span className="grow numeric muted small">
          {t(words.offline)} · {version}
        </span>
      </footer>
    </main>
  )
}
