import { shellWords } from '../../messages/app/shell.ts'
import { written } from '../../messages/reports/evidence.ts'
import type { PickedFile } from '../../model/ipc/call.ts'
import { call } from '../core/ipc.ts'
import { toast } from '../kit/Toasts.tsx'

const withoutDots = (title: string): string => title.replace(/…$/, '')

export function pickToSave(title: string, name: string): Promise<PickedFile | null> {
  const extension = name.slice(name.lastIndexOf('.') + 1)
  return call('files.save', {
    title: withoutDots(title),
    name,
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  })
}

export function pickToOpen(title: string, ...extensions: string[]): Promise<PickedFile | null> {
  return call('files.open', { title: withoutDots(title), filters: [{ name: extensions.join(', ').toUpperCase(), extensions }] })
}

/** `Clôture 2025 - rapport 2026-01-15.pdf`. */
export const datedName = (corpus: string, what: string, extension: string): string =>
  `${corpus.slice(0, 80)} - ${what} ${new Date().toLocaleDateString('sv')}.${extension}`

export const reveal = ({ token }: PickedFile): Promise<void> => call('files.reveal', { token })

export function announceWritten(file: PickedFile): void {
  toast(written(file.name), { action: { label: shellWords.reveal, onPress: () => reveal(file) } })
}
