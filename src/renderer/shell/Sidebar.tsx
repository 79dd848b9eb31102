import {
  ChevronsUpDown,
  ClipboardCheck,
  FileBadge,
  GitCompareArrows,
  History,
  ListChecks,
  ShieldCheck,
  SlidersHorizontal,
  Table2,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { commandNames, shellWords } from '../../messages/app/shell.ts'
import { sections, type Section } from '../../model/ipc/bridge.ts'
import type { OpenedCorpus } from '../../model/ipc/shell.ts'
import { useOverview } from '../campaign/run.ts'
import { call } from '../core/ipc.ts'
import { navigate, useRoute } from '../core/router.ts'
import { sectionOf } from '../core/routes.ts'
import { useSession } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Menu } from '../kit/Menu.tsx'
import { StatusIcon } from '../kit/Tag.tsx'
import { switchCorpus } from './corpus.ts'
import { Logo } from './Logo.tsx'
import { Settings } from './Settings.tsx'

const icons: Record<Section, LucideIcon> = {
  campaign: ListChecks,
  review: GitCompareArrows,
  datasets: Table2,
  assumptions: SlidersHorizontal,
  coverage: ShieldCheck,
  history: History,
  evidence: FileBadge,
  exam: ClipboardCheck,
}

function CorpusMenu({ corpus }: { corpus: OpenedCorpus }): ReactNode {
  const { t } = useWords()
  const others = useSession().recent.filter(({ root }) => root !== corpus.root)
  return (
    <Menu
      entries={[
        ...others.map(({ name, root }) => ({ label: name, onAction: () => switchCorpus('corpus.reopen', { root }) })),
        ...(others.length > 0 ? (['separator'] as const) : []),
        { label: t(commandNames.open), onAction: () => switchCorpus('corpus.pick') },
        { label: t(commandNames.create), onAction: () => switchCorpus('corpus.create') },
        { label: t(commandNames.examples), onAction: () => switchCorpus('corpus.examples') },
        'separator',
        { label: t(shellWords.reveal), onAction: () => call('corpus.reveal', {}) },
        { label: t(commandNames.close), onAction: () => switchCorpus('corpus.close') },
      ]}
    >
      <Aria.Button className="corpus-button row">
        <Logo />
        <strong className="grow truncate" title={corpus.archive ?? corpus.root}>
          {corpus.name}
        </strong>
        <ChevronsUpDown className="muted" />
      </Aria.Button>
    </Menu>
  )
}

function Mark({ section }: { section: Section }): ReactNode {
  const { number } = useWords()
  const overview = useOverview().data
  if (!overview) return null
  if (section === 'campaign' && overview.run) return <StatusIcon state="running" isDecorative />
  const failing = overview.standings.failed + overview.standings.error
  const count = section === 'campaign' ? failing : section === 'review' ? overview.toReview : 0
  return (
    count > 0 && (
      <span className="count" data-tone={section === 'campaign' ? 'bad' : 'warn'}>
        {number(count)}
      </span>
    )
  )
}

export function Sidebar({ corpus }: { corpus: OpenedCorpus }): ReactNode {
  const { t } = useWords()
  const current = sectionOf(useRoute())
  return (
    <nav className="sidebar" aria-label={t(shellWords.sections)}>
      <CorpusMenu corpus={corpus} />
      {sections.map((section) => {
        const Icon = icons[section]
        return (
          <Aria.Link
            key={section}
            className="sidebar-link row"
            aria-current={section === current ? 'page' : undefined}
            onPress={() => void navigate({ screen: section })}
          >
            <Icon />
            <span className="grow truncate">{t(commandNames[section])}</span>
            <Mark section={section} />
          </Aria.Link>
        )
      })}
      <div className="sidebar-foot">
        <Settings />
      </div>
    </nav>
  )
}
