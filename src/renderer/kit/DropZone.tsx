import './Feedback.css'
import { useState, type DragEvent, type ReactNode } from 'react'
import type { PickedFile } from '../../model/ipc/call.ts'
import { grantDropped } from '../core/ipc.ts'

interface DropZoneProps {
  onDrop(file: PickedFile): void
  isDisabled: boolean
  children: ReactNode
}

/** Takes a file dropped from the system. For the keyboard, put a button that calls `files.open` inside it. */
export function DropZone({ onDrop, isDisabled, children }: DropZoneProps): ReactNode {
  const [isOver, setOver] = useState(false)
  // A dialog's events bubble up to here, though it lies outside, and what is typed in it would be lost.
  const takes = ({ dataTransfer, currentTarget, target }: DragEvent): boolean =>
    !isDisabled && dataTransfer.types.includes('Files') && currentTarget.contains(target as Node)
  const hover = (event: DragEvent): void => {
    if (!takes(event)) return
    event.preventDefault()
    setOver(true)
  }
  const drop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files
    setOver(false)
    if (!file || !takes(event)) return
    event.preventDefault()
    event.stopPropagation()
    void grantDropped(file).then((picked) => picked && onDrop(picked))
  }
  return (
    <div className="drop-zone" data-over={isOver} onDragOver={hover} onDragLeave={() => setOver(false)} onDropCapture={drop}>
      {children}
    </div>
  )
}
