import './Feedback.css'
import type { UseQueryResult } from '@tanstack/react-query'
import { CircleCheck, Info, LoaderCircle, OctagonAlert, TriangleAlert, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { formPlaces } from '../../messages/app/failures.ts'
import { atLine, kitWords } from '../../messages/app/kit.ts'
import type { Failure } from '../../model/failure.ts'
import type { Progress } from '../../model/ipc/bridge.ts'
import { failuresIn } from '../core/ipc.ts'
import { routeToFile } from '../core/routes.ts'
import { useWords } from '../core/words.ts'
import { Button, Link } from './Button.tsx'
import type { Tone } from './Tag.tsx'

const icons: Record<Tone, LucideIcon> = { neutral: Info, accent: Info, good: CircleCheck, bad: OctagonAlert, warn: TriangleAlert }

interface BannerProps {
  tone?: Tone
  icon?: LucideIcon
  title?: string
  action?: ReactNode
  children?: ReactNode
}

export function Banner({ tone = 'neutral', icon: Icon = icons[tone], title, action, children }: BannerProps): ReactNode {
  return (
    <div className="banner" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon className="toned" />
      <div className="grow stack tight">
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {action}
    </div>
  )
}

/** A file of the corpus, leading to the screen that shows it. */
export function FileLink({ file, line, children }: { file: string; line?: number; children?: ReactNode }): ReactNode {
  const { t } = useWords()
  const route = routeToFile(file, line)
  const label = children ?? t(atLine(file, line))
  return route ? <Link to={route}>{label}</Link> : label
}

/** What is wrong, and where. Shows nothing for an empty list. */
export function Failures({
  failures,
  title,
  action,
}: { failures: Failure[] } & Pick<BannerProps, 'title' | 'action'>): ReactNode {
  const { t } = useWords()
  if (failures.length === 0) return null
  return (
    <Banner tone="bad" title={title} action={action}>
      {failures.map(({ code, text, file, line }, index) => {
        // Most failures begin with their place, which then serves as the link.
        const [message, place] = [t(text), file ? t(atLine(file, line)) : '']
        const link = file && <FileLink file={file} line={line} />
        const inForm = formPlaces.get(code)
        return (
          <div key={index} className="failure">
            {message.startsWith(place) ? (
              <>
                {link}
                {message.slice(place.length)}
              </>
            ) : (
              <>
                {message} {link}
              </>
            )}
            {inForm && <p>{t(inForm)}</p>}
          </div>
        )
      })}
    </Banner>
  )
}

interface EmptyStateProps {
  icon: LucideIcon
  title: string
  /** What to do next. */
  children?: ReactNode
  action?: ReactNode
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="empty">
      <span className="empty-icon">
        <Icon />
      </span>
      <h2>{title}</h2>
      {children && <p className="muted">{children}</p>}
      {action && <div className="row">{action}</div>}
    </div>
  )
}

/** Appears after a moment, so that a quick answer does not flash. */
export function Spinner({ label }: { label?: string }): ReactNode {
  const { t } = useWords()
  return (
    <div className="empty spinner muted" role="status" aria-busy>
      <LoaderCircle className="spin" />
      {label ?? t(kitWords.loading)}
    </div>
  )
}

interface LoadedProps<T> {
  query: UseQueryResult<T>
  /** Says what is being waited for. */
  label?: string
  /** Keeps the last answer if asking again fails, as when a share drops out, so that what was typed is not lost. */
  holdsEdits?: boolean
  children(data: T): ReactNode
}

/** A query's answer, its failures, or a spinner. */
export function Loaded<T>({ query, label, holdsEdits, children }: LoadedProps<T>): ReactNode {
  const { t } = useWords()
  if (query.isPending) return <Spinner label={label} />
  if (!query.isError || (holdsEdits && query.isRefetchError)) return children(query.data)
  const retry = <Button onPress={() => void query.refetch()}>{t(kitWords.retry)}</Button>
  return <Failures failures={failuresIn(query.error)} action={retry} />
}

/** Without `progress`, it only shows that work is under way. */
export function ProgressBar({ label, progress }: { label: string; progress: Progress | null }): ReactNode {
  const { t } = useWords()
  const isKnown = progress !== null && progress.total > 0
  return (
    <Aria.ProgressBar aria-label={label} isIndeterminate={!isKnown} value={progress?.done} maxValue={progress?.total || 1}>
      {({ percentage }) => (
        <div className="stack tight">
          <div className="progress">
            <div className={isKnown ? '' : 'sweep'} style={{ width: `${percentage ?? 30}%` }} />
          </div>
          {progress?.label && <span className="muted small truncate">{t(progress.label)}</span>}
        </div>
      )}
    </Aria.ProgressBar>
  )
}
