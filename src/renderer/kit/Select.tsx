import './Menu.css'
import { Check, ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { kitWords } from '../../messages/app/kit.ts'
import { useWords } from '../core/words.ts'
import { fieldState, Labelled, type FieldProps } from './Field.tsx'

export interface Option<Id extends string = string> {
  id: Id
  label: string
  description?: string
}

interface ChoiceProps<Id extends string> extends FieldProps {
  options: Option<Id>[]
  value: Id | null
  onChange(value: Id): void
  placeholder?: string
}

function Options({ options, selected }: { options: Option[]; selected?: string | null }): ReactNode {
  return (
    <Aria.Popover className="popover" offset={4}>
      <Aria.ListBox className="options">
        {options.map(({ id, label, description }) => (
          <Aria.ListBoxItem key={id} id={id} className="option" textValue={label}>
            <span className="grow">
              <Aria.Text slot="label">{label}</Aria.Text>
              {description && (
                <Aria.Text slot="description" className="muted small">
                  {description}
                </Aria.Text>
              )}
            </span>
            {id === selected && <Check />}
          </Aria.ListBoxItem>
        ))}
      </Aria.ListBox>
    </Aria.Popover>
  )
}

export function Select<Id extends string>(props: ChoiceProps<Id>): ReactNode {
  const { t } = useWords()
  const { options, value, onChange, placeholder = t(kitWords.choose) } = props
  return (
    <Aria.Select {...fieldState(props)} value={value} onChange={(id) => onChange(id as Id)}>
      <Labelled {...props}>
        <Aria.Button className="input select">
          <Aria.SelectValue className="truncate">{({ selectedText }) => selectedText || placeholder}</Aria.SelectValue>
          <ChevronDown />
        </Aria.Button>
      </Labelled>
      <Options options={options} selected={value} />
    </Aria.Select>
  )
}

/** One of a few choices, all in sight. */
export function Segmented<Id extends string>(props: ChoiceProps<Id>): ReactNode {
  const { options, value, onChange } = props
  return (
    <Aria.RadioGroup {...fieldState(props)} orientation="horizontal" value={value} onChange={(id) => onChange(id as Id)}>
      <Labelled {...props}>
        <div className="segments">
          {options.map(({ id, label, description }) => (
            <Aria.RadioField key={id} value={id}>
              <Aria.RadioButton className="segment">
                {label}
                {description && <span className="segment-note">{description}</span>}
              </Aria.RadioButton>
            </Aria.RadioField>
          ))}
        </div>
      </Labelled>
    </Aria.RadioGroup>
  )
}
