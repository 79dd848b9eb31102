import './Feedback.css'
import { useState, type DragEvent, type ReactNode } from 'react'
import type { PickedFile } from '../../model/ipc/call.ts'
import { grantDropped } from '../core/ipc.ts'

interface DropZoneProps {
  onDrop(file: PickedFile): void
  className?: string
  children: ReactNode
}

/** Takes a file dropped from the system. For the keyboard, put a button that calls `files.open` inside it. */
export function DropZone({ onDrop, className = '', children }: DropZoneProps): ReactNode {
  const [isOver, setOver] = useState(false)
  const hover = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    setOver(true)
  }
  const drop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files
    setOver(false)
    if (!file) return
    event.preventDefault()
    void grantDropped(file).then((picked) => picked && onDrop(picked))
  }
  return (
    <div
      className={`drop-zone ${className}`}
      data-over={isOver}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {children}
    </div>
  )
}
