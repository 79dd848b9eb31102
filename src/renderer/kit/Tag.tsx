import './Tag.css'
import {
  Ban,
  CircleCheck,
  CircleDashed,
  CircleSlash,
  CircleX,
  Clock,
  LoaderCircle,
  OctagonAlert,
  RefreshCw,
  Snowflake,
  Target,
  TriangleAlert,
  Unplug,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { stateNames } from '../../messages/app/kit.ts'
import { statusNames, typeMeanings } from '../../messages/terms.ts'
import type { ScenarioType } from '../../model/corpus/manifest.ts'
import { useWords } from '../core/words.ts'

export type Tone = 'neutral' | 'accent' | 'good' | 'bad' | 'warn'

interface TagProps {
  tone?: Tone
  icon?: LucideIcon
  children: ReactNode
}

export function Tag({ tone = 'neutral', icon: Icon, children }: TagProps): ReactNode {
  return (
    <span className="tag" data-tone={tone}>
      {Icon && <Icon />}
      {children}
    </span>
  )
}

export const typeIcons: Record<ScenarioType, LucideIcon> = { green: Snowflake, red: Ban, kill: Target }

/** A type is not an outcome, so it takes none of an outcome's colours: a red that passed must not look like a failure. */
export function TypeTag({ type }: { type: ScenarioType | null }): ReactNode {
  const { t } = useWords()
  if (!type) return null
  const Icon = typeIcons[type]
  return (
    <span className="tag type-tag" title={t(typeMeanings[type])}>
      <Icon />
      {type}
    </span>
  )
}

const names = { ...statusNames, ...stateNames }
export type State = keyof typeof names

const looks: Record<State, [LucideIcon, Tone]> = {
  passed: [CircleCheck, 'good'],
  failed: [CircleX, 'bad'],
  error: [OctagonAlert, 'bad'],
  'not attempted': [CircleDashed, 'neutral'],
  warning: [TriangleAlert, 'warn'],
  stale: [RefreshCw, 'warn'],
  idle: [CircleDashed, 'neutral'],
  pending: [Clock, 'neutral'],
  running: [LoaderCircle, 'accent'],
  cancelled: [CircleSlash, 'neutral'],
  interrupted: [Unplug, 'warn'],
}

/** Each state has a shape of its own, and a name for screen readers. */
export function StatusIcon({ state, isDecorative }: { state: State; isDecorative?: boolean }): ReactNode {
  const { t } = useWords()
  const [Icon, tone] = looks[state]
  const naming = isDecorative ? {} : { role: 'img', 'aria-label': t(names[state]) }
  return <Icon className={state === 'running' ? 'toned spin' : 'toned'} data-tone={tone} {...naming} />
}

/** The icon with its word, or with other words. */
export function StatusLabel({ state, children }: { state: State; children?: ReactNode }): ReactNode {
  const { t } = useWords()
  return (
    <span className="status">
      <StatusIcon state={state} isDecorative={!children} />
      <span className="truncate">{children ?? t(names[state])}</span>
    </span>
  )
}
