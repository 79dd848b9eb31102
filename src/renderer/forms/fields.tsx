/** The kit's fields, each bound to one place in the file. */
import { useState, type ReactNode } from 'react'
import { formWords, readAs } from '../../messages/app/forms.ts'
import { asTyped } from '../../messages/values.ts'
import { parseWith } from '../../model/values/issue.ts'
import { flag, parseDecimal } from '../../model/values/values.ts'
import type { Text } from '../../model/text.ts'
import { useWords } from '../core/words.ts'
import { Checkbox, TextField, type FieldProps } from '../kit/Field.tsx'
import { Select, type Option } from '../kit/Select.tsx'
import { placeId } from './flaws.ts'
import { Row, useLabel } from './layout.tsx'
import { onceReleased } from './pointer.ts'
import { Slot, type Held } from './slot.ts'
import { Suggest, type Suggestions } from './Suggest.tsx'

export interface BoundProps {
  slot: Slot
  label?: string
  /** `row`: the label on the left. `stacked`: above. `bare`: for screen readers alone. */
  look?: 'row' | 'stacked' | 'bare'
  size?: 'short' | 'medium' | 'long'
  hint?: string
  placeholder?: string
  isRequired?: boolean
  /** A figure or a date: the file's own text is shown in the user's language, and stays as it is until it is typed over. */
  isLocal?: boolean
}

interface Binding extends FieldProps {
  value: string
  placeholder?: string
  onChange(value: string): void
  onBlur(): void
}

/** A fault shows once the field is left, or as soon as saving has been tried. */
function Bound({ children, ...props }: BoundProps & { children(binding: Binding): ReactNode }): ReactNode {
  const { slot, look = 'row', size = 'long', hint, placeholder, isRequired, isLocal } = props
  const { t, language } = useWords()
  const label = useLabel(slot, props.label)
  const [isTyping, setTyping] = useState(false)
  const [flaw] = slot.isTried || (slot.text !== '' && !isTyping) ? slot.flaws : []
  const field = (
    <div className={`form-field ${size}`} data-place={placeId(slot.path)}>
      {children({
        label,
        isLabelHidden: look !== 'stacked',
        description: hint,
        error: flaw && t(flaw.text),
        isRequired,
        isDisabled: slot.isLocked,
        placeholder,
        value: isLocal && !isTyping ? asTyped(slot.text, language) : slot.text,
        onChange(value) {
          setTyping(true)
          if (value !== slot.text) slot.set(value === '' ? undefined : value)
        },
        onBlur: () => onceReleased(() => setTyping(false)),
      })}
    </div>
  )
  return look === 'row' ? <Row {...{ slot, label, isRequired }}>{field}</Row> : field
}

export function TextInput({ lines, ...props }: BoundProps & { lines?: number }): ReactNode {
  // An input would silently join the lines of a text that has several.
  const least = lines ?? (props.slot.text.includes('\n') ? 1 : undefined)
  return <Bound {...props}>{(binding) => <TextField {...binding} lines={least} />}</Bound>
}

export function NumberInput(props: BoundProps): ReactNode {
  return (
    <Bound size="short" isLocal {...props}>
      {(binding) => <TextField {...binding} isNumeric />}
    </Bound>
  )
}

/** A rate without its sign is a fraction, so it is read back: `0.5` is 50%, not half a percent. */
export function RateInput(props: BoundProps): ReactNode {
  const { t } = useWords()
  const { text } = props.slot
  const rate = text.includes('%') ? NaN : parseDecimal(text.trim())
  return (
    <NumberInput
      {...props}
      placeholder={props.placeholder ?? t(formWords.rateExample)}
      hint={rate ? t(readAs(rate)) : props.hint}
    />
  )
}

/** Free text, with suggestions. */
export function SuggestInput({ options, otherwise, reading, ...props }: BoundProps & Suggestions): ReactNode {
  return <Bound {...props}>{(binding) => <Suggest {...binding} {...{ options, otherwise, reading }} />}</Bound>
}

const UNSET = '/unset'

export interface ChoiceProps extends BoundProps {
  options: Option[]
  /** Offers to leave the key out, under these words. */
  unset?: string
}

/** A value that is not among the options is still shown, so that the form never hides what the file says. */
export function ChoiceInput({ options, unset, ...props }: ChoiceProps): ReactNode {
  const { t } = useWords()
  const { slot } = props
  const isStray = slot.text !== '' && !options.some(({ id }) => id === slot.text)
  const all = [
    ...(unset ? [{ id: UNSET, label: unset }] : []),
    ...(isStray ? [{ id: slot.text, label: slot.text, description: t(formWords.notFound) }] : []),
    ...options,
  ]
  return (
    <Bound size="medium" {...props}>
      {(binding) => (
        <Select
          {...binding}
          options={all}
          value={slot.text || (unset ? UNSET : null)}
          onChange={(id) => slot.set(id === UNSET ? undefined : id)}
        />
      )}
    </Bound>
  )
}

interface SourceChoiceProps extends ChoiceProps {
  value: string
  onChange(id: string | undefined): void
}

/** Picks a file, or a form to fill in below it. The faults of that form show there, not here. */
export function SourceChoice({ slot, value, onChange, ...props }: SourceChoiceProps): ReactNode {
  const flaws = typeof slot.value === 'object' ? [] : slot.flaws
  const choice = new Slot({ ...slot, value, flaws, update: (change) => onChange(change(value) as string | undefined) })
  return <ChoiceInput {...props} slot={choice} look="bare" />
}

export function optionsOf<Id extends string>(
  names: Record<Id, Text>,
  t: (text: Text) => string,
  notes?: Record<Id, Text>,
): Option<Id>[] {
  return (Object.keys(names) as Id[]).map((id) => ({ id, label: t(names[id]), description: notes && t(notes[id]) }))
}

/** `oui` and `yes` are `true` too. */
function readFlag(value: Held): Held {
  const read = parseWith(flag, value)
  return read.ok ? String(read.value) : value
}

export function AnswerInput({ slot, ...props }: BoundProps & Pick<ChoiceProps, 'unset'>): ReactNode {
  const { t } = useWords()
  const options = optionsOf({ true: formWords.yes, false: formWords.no }, t)
  return <ChoiceInput {...props} slot={slot.through((value) => value, readFlag)} options={options} />
}

export const isOn = (slot: Slot): boolean => slot.isSet && readFlag(slot.value) !== 'false'

/** Sets the key to `initial`, or leaves it out. Ticked again, it gives back what the key held. */
export function Toggle({ slot, initial = 'true', children }: { slot: Slot; initial?: Held; children: ReactNode }): ReactNode {
  const [last, setLast] = useState<Held>()
  const change = (isSelected: boolean): void => {
    setLast(slot.value)
    slot.set(isSelected ? (last ?? initial) : undefined)
  }
  return (
    <div className="form-toggle" data-place={placeId(slot.path)}>
      <Checkbox isSelected={isOn(slot)} isDisabled={slot.isLocked} onChange={change}>
        {children}
      </Checkbox>
    </div>
  )
}
