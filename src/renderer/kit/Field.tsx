import './Field.css'
import { Check, Search, X } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { kitWords } from '../../messages/app/kit.ts'
import { useCommand } from '../core/commands.ts'
import { useWords } from '../core/words.ts'

export interface FieldProps {
  label: string
  /** Keeps the label for screen readers alone, as in a row of a table. */
  isLabelHidden?: boolean
  description?: string
  /** Shown under the field, which it marks as invalid. */
  error?: string
  isRequired?: boolean
  isDisabled?: boolean
}

type FieldState = Pick<Aria.TextFieldProps, 'isInvalid' | 'isRequired' | 'isDisabled' | 'validationBehavior'> & {
  className: string
}

/** What the outer component of every field is given. */
export function fieldState({ error, isRequired, isDisabled }: FieldProps): FieldState {
  return { className: 'field', isInvalid: Boolean(error), isRequired, isDisabled, validationBehavior: 'aria' }
}

/** The label above a control, and the help or the error below it. */
export function Labelled({
  label,
  isLabelHidden,
  description,
  error,
  children,
}: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <>
      <Aria.Label className={isLabelHidden ? 'visually-hidden' : 'field-label'}>{label}</Aria.Label>
      {children}
      <Aria.FieldError className="field-error">{error}</Aria.FieldError>
      {description && !error && (
        <Aria.Text slot="description" className="muted small">
          {description}
        </Aria.Text>
      )}
    </>
  )
}

interface TextFieldProps extends FieldProps {
  value: string
  onChange(value: string): void
  onBlur?(): void
  onPaste?: Aria.TextFieldProps['onPaste']
  placeholder?: string
  type?: 'text' | 'password'
  /** Makes it a text area of at least that many lines. */
  lines?: number
  isNumeric?: boolean
  autoFocus?: boolean
}

export function TextField(props: TextFieldProps): ReactNode {
  const { value, onChange, onBlur, onPaste, type, autoFocus, placeholder, lines, isNumeric } = props
  return (
    <Aria.TextField {...fieldState(props)} {...{ value, onChange, onBlur, onPaste, type, autoFocus }}>
      <Labelled {...props}>
        {lines ? (
          <Aria.TextArea className="input" placeholder={placeholder} style={{ minHeight: `calc(${lines}lh + 12px)` }} />
        ) : (
          <Aria.Input className={isNumeric ? 'input numeric' : 'input'} placeholder={placeholder} />
        )}
      </Labelled>
    </Aria.TextField>
  )
}

/** Ctrl+F leads to it. */
export function SearchField({ label, ...props }: { label: string; value: string; onChange(value: string): void }): ReactNode {
  const { t } = useWords()
  const input = useRef<HTMLInputElement>(null)
  useCommand('find', () => input.current?.select())
  return (
    <Aria.SearchField className="search" aria-label={label} {...props}>
      <Search />
      <Aria.Input ref={input} className="input" placeholder={label} />
      <Aria.Button aria-label={t(kitWords.clear)}>
        <X />
      </Aria.Button>
    </Aria.SearchField>
  )
}

interface CheckboxProps {
  isSelected: boolean
  onChange(isSelected: boolean): void
  isDisabled?: boolean
  children: ReactNode
}

export function Checkbox({ children, ...props }: CheckboxProps): ReactNode {
  return (
    <Aria.CheckboxField {...props}>
      <Aria.CheckboxButton className="checkbox">
        <span className="checkbox-box">
          <Check strokeWidth={3} />
        </span>
        <span>{children}</span>
      </Aria.CheckboxButton>
    </Aria.CheckboxField>
  )
}
