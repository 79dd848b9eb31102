import './Layout.css'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { useIsNarrow } from '../core/narrow.ts'
import { Select } from './Select.tsx'

export interface SideItem {
  id: string
  label: string
  description?: string
  /** An icon before the label, and a mark after it. */
  before?: ReactNode
  after?: ReactNode
}

interface SideListProps {
  label: string
  groups: { title: string; items: SideItem[] }[]
  value: string | undefined
  onChange(id: string): void
  /** In a narrow window it becomes a menu above the pane, which takes the whole width. */
  folds?: boolean
}

/** The left of a `Split`: things to pick from, under headings. Empty groups are left out. */
export function SideList({ label, groups, value, onChange, folds }: SideListProps): ReactNode {
  if (useIsNarrow() && folds) {
    const options = groups.flatMap(({ title, items }) => items.map((item) => ({ ...item, label: `${item.label} · ${title}` })))
    return (
      <div className="side-menu grow">
        <Select label={`${label} (${options.length})`} options={options} value={value ?? null} onChange={onChange} />
      </div>
    )
  }
  return (
    <Aria.ListBox
      className="side-list"
      aria-label={label}
      selectionMode="single"
      disallowEmptySelection
      selectedKeys={value === undefined ? [] : [value]}
      onSelectionChange={([id]) => id !== undefined && onChange(String(id))}
    >
      {groups.map(
        ({ title, items }, index) =>
          items.length > 0 && (
            <Aria.ListBoxSection key={index}>
              <Aria.Header className="side-heading">{title}</Aria.Header>
              {items.map((item) => (
                <Aria.ListBoxItem key={item.id} id={item.id} textValue={item.label} className="side-item">
                  {item.before}
                  <div className="grow" title={item.label}>
                    <div className="truncate">{item.label}</div>
                    {item.description && <div className="truncate muted small">{item.description}</div>}
                  </div>
                  {item.after}
                </Aria.ListBoxItem>
              ))}
            </Aria.ListBoxSection>
          ),
      )}
    </Aria.ListBox>
  )
}
