import { ArrowRightLeft, Dot, LogIn, LogOut, RotateCcw, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { period } from '../../messages/app/scenario.ts'
import { traceWords as words } from '../../messages/app/trace.ts'
import { eventNames } from '../../messages/terms.ts'
import type { Period } from '../../model/results/result.ts'
import type { CareerEvent } from '../../model/results/table.ts'
import { useWords } from '../core/words.ts'
import { Section } from '../kit/Layout.tsx'

const icons: Record<CareerEvent['kind'], LucideIcon> = { hire: LogIn, exit: LogOut, transfer: ArrowRightLeft, rehire: RotateCcw }

function Stop({ icon: Icon, title, detail }: { icon: LucideIcon; title: string; detail: string }): ReactNode {
  return (
    <li>
      <span className="timeline-mark">
        <Icon />
      </span>
      <div>
        <strong>{title}</strong>
        <div className="muted small">{detail}</div>
      </div>
    </li>
  )
}

export function Timeline({
  periods,
  events,
  entity,
}: {
  periods: Period[]
  events: CareerEvent[]
  entity: string | null
}): ReactNode {
  const { t, day, entity: named } = useWords()
  return (
    <Section title={t(words.timeline)} description={t(period(day(periods[0].from), day(periods.at(-1)!.to)))}>
      <ol className="plain-list timeline">
        {events.length === 0 && <Stop icon={Dot} title={t(words.stayed)} detail={named(entity ?? '')} />}
        {events.map(({ kind, from, to, date }, index) => (
          <Stop
            key={index}
            icon={icons[kind]}
            title={`${t(eventNames[kind])} · ${[...new Set([from, to])].flatMap((name) => (name ? named(name) : [])).join(' → ')}`}
            detail={date ? day(date) : t(words.undated)}
          />
        ))}
      </ol>
    </Section>
  )
}
