import { useState, type ReactNode } from 'react'
import { Segmented, type Option } from '../kit/Select.tsx'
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
}

export function Shapes<Id extends string>({ slot, label, shape, shapes }: ShapesProps<Id>): ReactNode {
  const change = useShapes(slot, shape)
  return (
    <Segmented
      label={useLabel(slot, label)}
      isLabelHidden
      isDisabled={slot.isLocked}
      options={shapes}
      value={shape}
      onChange={(next) => change(next, shapes.find(({ id }) => id === next)!.initial)}
    />
  )
}
