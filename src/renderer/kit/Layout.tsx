import './Layout.css'
import { ArrowLeft, ChevronRight } from 'lucide-react'
import { Fragment, useId, useState, type ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { commandNames } from '../../messages/app/shell.ts'
import { travel, useCanGoBack } from '../core/router.ts'
import type { Route } from '../core/routes.ts'
import { useWords } from '../core/words.ts'
import { IconButton, Link } from './Button.tsx'

interface PageProps {
  title: string
  /** The screens above this one, outermost first. */
  trail?: { label: string; to: Route }[]
  /** Beside the title. */
  tags?: ReactNode
  actions?: ReactNode
  /**
   * `scroll`: a padded column that scrolls. `fill`: a padded column as high as the window, for a table that scrolls by itself.
   * `bare`: the same with no padding, for `Split` and `Tabs`.
   */
  layout?: 'scroll' | 'fill' | 'bare'
  /** Keeps the header on one line, so that a form does not move when its tags or actions change. */
  isSteady?: boolean
  children: ReactNode
}

export function Page({ title, trail = [], tags, actions, layout = 'scroll', isSteady, children }: PageProps): ReactNode {
  const { t } = useWords()
  const canGoBack = useCanGoBack()
  return (
    <>
      <header className={isSteady ? 'page-header row' : 'page-header row wrap'}>
        <div className="page-heading row">
          <IconButton icon={ArrowLeft} label={t(commandNames.back)} isDisabled={!canGoBack} onPress={() => void travel(-1)} />
          {trail.map(({ label, to }) => (
            <span key={label} className="page-crumb row">
              <Link to={to}>{label}</Link>
              <ChevronRight />
            </span>
          ))}
          <h1 className="truncate" title={title}>
            {title}
          </h1>
          {tags}
        </div>
        <div className="page-actions row">{actions}</div>
      </header>
      <Pane layout={layout}>{children}</Pane>
    </>
  )
}

/** The body of a page, of a tab or of one side of a `Split`. */
export function Pane({ layout = 'scroll', children }: Pick<PageProps, 'layout' | 'children'>): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must be within reach of the keyboard
    <div className={`pane ${layout}`} tabIndex={layout === 'scroll' ? 0 : undefined}>
      {children}
    </div>
  )
}

/** A list on the left, and what is picked in it on the right. */
export function Split({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="split">
      <div className="split-side">{side}</div>
      <div className="pane bare">{children}</div>
    </div>
  )
}

interface SectionProps {
  title: string
  description?: ReactNode
  actions?: ReactNode
  children: ReactNode
}

export function Section({ title, description, actions, children }: SectionProps): ReactNode {
  const id = useId()
  return (
    <section className="section" aria-labelledby={id}>
      <div className="row">
        <div className="grow">
          <h2 id={id}>{title}</h2>
          {description && <div className="muted small">{description}</div>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  )
}

export function Card({ children }: { children: ReactNode }): ReactNode {
  return <div className="card stack">{children}</div>
}

export interface Stat {
  label: string
  value: ReactNode
  unit?: ReactNode
  note?: ReactNode
}

/** A few headline figures, side by side. */
export function Stats({ stats }: { stats: Stat[] }): ReactNode {
  return (
    <dl className="stats">
      {stats.map(({ label, value, unit, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="stat-value">
            {value}
            {unit && <span className="stat-unit">{unit}</span>}
          </dd>
          {note && <dd className="muted small">{note}</dd>}
        </div>
      ))}
    </dl>
  )
}

/** Labels and their values, in two columns. A fact with no value is left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {facts.map(
        ([label, value]) =>
          (value === 0 || Boolean(value)) && (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  )
}

/** What it holds is drawn only once it has been opened. */
export function Disclosure({ title, isOpen, children }: { title: string; isOpen?: boolean; children: ReactNode }): ReactNode {
  const [wasOpened, setOpened] = useState(isOpen)
  return (
    <Aria.Disclosure className="disclosure" defaultExpanded={isOpen} onExpandedChange={() => setOpened(true)}>
      <Aria.Button slot="trigger">
        <ChevronRight />
        {title}
      </Aria.Button>
      <Aria.DisclosurePanel>
        <div className="stack">{wasOpened && children}</div>
      </Aria.DisclosurePanel>
    </Aria.Disclosure>
  )
}
