import './Layout.css'
import { Activity, type ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { useWords } from '../core/words.ts'

export interface Tab<Id extends string> {
  id: Id
  label: string
  count?: number
  /** Rendered only while the tab is picked. Wrap it in a `Pane`. */
  content: ReactNode
  /** For a form: it is hidden while another tab is picked, and comes back as it was left. */
  isKept?: boolean
}

interface TabsProps<Id extends string> {
  label: string
  tabs: Tab<Id>[]
  value: Id
  onChange(value: Id): void
}

export function Tabs<Id extends string>({ label, tabs, value, onChange }: TabsProps<Id>): ReactNode {
  const { number } = useWords()
  const picked = tabs.find(({ id }) => id === value) ?? tabs[0]
  return (
    <Aria.Tabs className="pane bare" selectedKey={picked.id} onSelectionChange={(id) => id !== picked.id && onChange(id as Id)}>
      <Aria.TabList className="tabs" aria-label={label}>
        {tabs.map((tab) => (
          <Aria.Tab key={tab.id} id={tab.id} className="tab">
            {tab.label}
            {tab.count !== undefined && <span className="count">{number(tab.count)}</span>}
          </Aria.Tab>
        ))}
      </Aria.TabList>
      {tabs
        .filter((tab) => tab === picked || tab.isKept)
        .map(({ id, content }) => (
          <Activity key={id} mode={id === picked.id ? 'visible' : 'hidden'}>
            <Aria.TabPanel id={id} className="pane bare" shouldForceMount>
              {content}
            </Aria.TabPanel>
          </Activity>
        ))}
    </Aria.Tabs>
  )
}
