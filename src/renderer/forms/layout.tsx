import './forms.css'
import { ChevronRight, Plus, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { formWords, removal } from '../../messages/app/forms.ts'
import { useWords } from '../core/words.ts'
import { Button, IconButton } from '../kit/Button.tsx'
import { Section } from '../kit/Layout.tsx'
import { placeId } from './flaws.ts'
import type { Slot } from './slot.ts'

/** The label of a place: that of its key, unless another is given. */
export function useLabel(slot: Slot, label?: string): string {
  const { language } = useWords()
  return label ?? keyLabel(slot.path.findLast((key) => typeof key === 'string') ?? '', language)
}

/** What is wrong with a group as a whole, rather than with one of its fields. */
export function Problems({ slot }: { slot: Slot }): ReactNode {
  const { t } = useWords()
  const own =
    slot.isTried && typeof slot.value !== 'string' ? slot.flaws.filter(({ path }) => path.length === slot.path.length) : []
  return own.map(({ text }) => (
    <p key={text.en} className="field-error">
      {t(text)}
    </p>
  ))
}

interface RowProps {
  slot: Slot
  label?: string
  isRequired?: boolean
  children: ReactNode
}

/** A label on the left, and its fields on the right. */
export function Row({ slot, label, isRequired, children }: RowProps): ReactNode {
  return (
    <div className="form-row" data-place={placeId(slot.path)}>
      <div className="form-label" data-required={isRequired || undefined}>
        {useLabel(slot, label)}
      </div>
      <div className="form-controls">{children}</div>
    </div>
  )
}

export function RemoveButton({ slot, what, onPress }: { slot: Slot; what: string; onPress?(): void }): ReactNode {
  const { t } = useWords()
  return slot.isLocked ? null : <IconButton icon={X} label={t(removal(what))} onPress={onPress ?? (() => slot.set(undefined))} />
}

export function AddButton({ slot, onPress, children }: { slot: Slot; onPress?(): void; children: string }): ReactNode {
  if (slot.isLocked) return null
  return (
    <div className="form-add">
      <Button variant="quiet" icon={Plus} onPress={onPress}>
        {children}
      </Button>
    </div>
  )
}

interface PanelProps {
  slot: Slot
  /** Names the group for screen readers, and heads it unless a `header` does. */
  name: string
  header?: ReactNode
  onRemove?(): void
  children?: ReactNode
}

/** Fields that belong together, such as a case or an entity. */
export function Panel({ slot, name, header, onRemove, children }: PanelProps): ReactNode {
  return (
    <div className="form-panel" role="group" aria-label={name} data-place={placeId(slot.path)}>
      <div className="form-panel-head">
        {header ?? <h3 className="grow">{name}</h3>}
        {onRemove && <RemoveButton slot={slot} what={name} onPress={onRemove} />}
      </div>
      {children && <Rows>{children}</Rows>}
    </div>
  )
}

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <div className="form-rows">{children}</div>
}

interface MoreProps {
  slots: Slot[]
  title?: string
  /** What is set, in words. It stands in for the fields while they are folded away. */
  summary?: string[]
  children: ReactNode
}

/** Rare keys. They are never out of sight while one of them is set or at fault. */
export function More({ slots, title, summary, children }: MoreProps): ReactNode {
  const { t } = useWords()
  const isUsed = !summary && slots.some(({ isSet }) => isSet)
  const [isOpen, setOpen] = useState(isUsed)
  const [wasUsed, setWasUsed] = useState(isUsed)
  if (isUsed !== wasUsed) {
    setWasUsed(isUsed)
    if (isUsed) setOpen(true)
  }
  if (!isOpen && slots.some(({ flaws, isTried }) => isTried && flaws.length > 0)) setOpen(true)
  return (
    <Aria.Disclosure className="disclosure form-more" isExpanded={isOpen} onExpandedChange={setOpen}>
      <Aria.Button slot="trigger">
        <ChevronRight />
        {title ?? t(formWords.more)}
      </Aria.Button>
      {!isOpen && summary && summary.length > 0 && (
        <ul className="plain-list form-summary">
          {summary.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      <Aria.DisclosurePanel>{isOpen && <Rows>{children}</Rows>}</Aria.DisclosurePanel>
    </Aria.Disclosure>
  )
}

/** One part of a form, under its heading. */
export function Group({ children, ...heading }: { title: string; description?: string; children: ReactNode }): ReactNode {
  return (
    <Section {...heading}>
      <Rows>{children}</Rows>
    </Section>
  )
}

/** Heads what is picked in a side list, with its actions. */
export function DetailHeader({ title, tags, children }: { title: string; tags?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="detail-header row">
      <h2 className="truncate" title={title}>
        {title}
      </h2>
      {tags}
      <div className="page-actions row">{children}</div>
    </div>
  )
}
