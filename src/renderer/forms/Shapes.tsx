import { useState, type ReactNode } from 'react'
import { Segmented, Select, type Option } from '../kit/Select.tsx'
import { basisWords } from '../../messages/app/terms-forms.ts'
import { useWords } from '../core/words.ts'
import { useLabel } from './layout.tsx'
import type { Held, Slot } from './slot.ts'

/** Switches a place between its forms. Going back to one gives back what it held, so that a click loses nothing. */
export function useShapes<Id>(slot: Slot, shape: Id): (next: Id, initial: Held) => void {
  const [held, setHeld] = useState(new Map<Id, Held>())
  return (next, initial) => {
    if (next === shape) return
    setHeld(new Map(held).set(shape, slot.value))
    slot.set(held.get(next) ?? initial)
  }
}

interface ShapesProps<Id extends string> {
  slot: Slot
  label?: string
  shape: Id
  shapes: (Option<Id> & { initial: Held })[]
  /** For forms that are rare or many: a list in place of buttons. */
  isList?: boolean
}

export function Shapes<Id extends string>({ slot, label, shape, shapes, isList }: ShapesProps<Id>): ReactNode {
  const { t } = useWords()
  const change = useShapes(slot, shape)
  const name = useLabel(slot, label)
  const choice = {
    isLabelHidden: true,
    isDisabled: slot.isLocked,
    options: shapes,
    value: shape,
    onChange: (next: Id) => change(next, shapes.find(({ id }) => id === next)!.initial),
  }
  return isList ? (
    <div className="form-field form-shape">
      <Select {...choice} label={`${name}, ${t(basisWords.shapeOf)}`} />
    </div>
  ) : (
    <Segmented {...choice} label={name} />
  )
}
