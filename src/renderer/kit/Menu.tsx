import './Menu.css'
import { Check, Ellipsis, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { kitWords } from '../../messages/app/kit.ts'
import { useWords } from '../core/words.ts'
import { IconButton } from './Button.tsx'

export interface MenuEntry {
  label: string
  icon?: LucideIcon
  isChecked?: boolean
  isDisabled?: boolean
  onAction(): unknown
}

interface MenuProps {
  entries: (MenuEntry | 'separator')[]
  /** The button that opens it: three dots unless given. */
  children?: ReactNode
}

export function Menu({ entries, children }: MenuProps): ReactNode {
  const { t } = useWords()
  return (
    <Aria.MenuTrigger>
      {children ?? <IconButton icon={Ellipsis} label={t(kitWords.more)} />}
      <Aria.Popover className="popover" offset={4}>
        <Aria.Menu className="options">
          {entries.map((entry, index) =>
            entry === 'separator' ? (
              <Aria.Separator key={index} className="options-rule" />
            ) : (
              <Aria.MenuItem
                key={index}
                className="option"
                textValue={entry.label}
                isDisabled={entry.isDisabled}
                onAction={() => void entry.onAction()}
              >
                {entry.icon && <entry.icon className="muted" />}
                <span className="grow">{entry.label}</span>
                {entry.isChecked && <Check />}
              </Aria.MenuItem>
            ),
          )}
        </Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  )
}
