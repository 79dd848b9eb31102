import '../kit/Menu.css'
import { ChevronDown } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { kitWords } from '../../messages/app/kit.ts'
import { fold } from '../../model/text.ts'
import { useWords } from '../core/words.ts'
import { fieldState, Labelled, type FieldProps } from '../kit/Field.tsx'
import type { Option } from '../kit/Select.tsx'

const MOST = 150

export interface Suggestions {
  options: Option[]
  /** Offered where no option matches what is typed. */
  otherwise?(typed: string): Option[]
  /** The value in words, shown over it while the field is not in use. */
  reading?: string
}

interface SuggestProps extends FieldProps, Suggestions {
  value: string
  placeholder?: string
  onChange(value: string): void
  onBlur?(): void
}

function matching(options: Option[], typed: string): Option[] {
  const words = fold(typed).split(' ')
  return options.filter(({ id, label, description = '' }) => {
    const text = fold(`${id} ${label} ${description}`)
    return words.every((word) => text.includes(word))
  })
}

/** Free text, with the suggestions that hold every word typed. A form may have hundreds, so only the focused one lists them all. */
export function Suggest({
  options,
  otherwise,
  reading,
  value,
  placeholder,
  onChange,
  onBlur,
  ...field
}: SuggestProps): ReactNode {
  const { t } = useWords()
  const [isFocused, setFocused] = useState(false)
  const picked = options.find(({ id }) => id === value)
  const found = isFocused && !picked && !reading ? matching(options, value) : options
  const offered = found.length > 0 ? found.slice(0, isFocused ? MOST : 1) : (otherwise?.(value.trim()) ?? [])
  return (
    <Aria.ComboBox
      {...fieldState(field)}
      allowsCustomValue
      items={offered}
      inputValue={value}
      onInputChange={onChange}
      // The list closes only when this changes, and would otherwise open again on the text that a pick has just entered.
      value={picked || reading ? value : null}
      onChange={(id) => id !== null && onChange(String(id))}
      onFocusChange={setFocused}
      onBlur={onBlur}
    >
      <Labelled {...field}>
        <Aria.Group className="combo">
          <Aria.Input className="input" placeholder={placeholder} title={reading} />
          {reading && <span className="form-reading truncate">{reading}</span>}
          {options.length > 0 && (
            <Aria.Button aria-label={t(kitWords.suggestions)}>
              <ChevronDown />
            </Aria.Button>
          )}
        </Aria.Group>
      </Labelled>
      <Aria.Popover className="popover" offset={4}>
        <Aria.ListBox<Option> className="options">
          {({ id, label, description }) => (
            <Aria.ListBoxItem className="option" textValue={id}>
              <span className="grow">
                <Aria.Text slot="label">{label}</Aria.Text>
                {description && <span className="form-suggestion muted small">{description}</span>}
              </span>
            </Aria.ListBoxItem>
          )}
        </Aria.ListBox>
      </Aria.Popover>
    </Aria.ComboBox>
  )
}
