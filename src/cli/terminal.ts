import { once } from 'node:events'
import { styleText } from 'node:util'
import type { Failure } from '../model/failure.ts'
import type { Language, Text } from '../model/text.ts'

type Style = 'bold' | 'dim' | 'green' | 'red' | 'yellow'

export interface Styled {
  text: string
  style: Style
}

export type Line = string | Text | Styled

/** A corpus may come from someone else: its text must not be able to drive the terminal. */
const inert = (text: string): string => text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, ' ')

export class Terminal {
  readonly language: Language

  constructor(language: Language) {
    this.language = language
  }

  private render(line: Line, stream: NodeJS.WriteStream): string {
    if (typeof line === 'string') return inert(line)
    if (!('style' in line)) return inert(line[this.language])
    return stream.isTTY && stream.hasColors() ? styleText(line.style, inert(line.text)) : inert(line.text)
  }

  /** Waits for the pipe, so that a large result is never held in memory twice. */
  async write(text: string): Promise<void> {
    if (!process.stdout.write(text)) await once(process.stdout, 'drain')
  }

  print(lines: Line[]): Promise<void> {
    return this.write(lines.map((line) => `${this.render(line, process.stdout)}\n`).join(''))
  }

  complain(failures: Failure[]): void {
    for (const { text } of failures) process.stderr.write(`${this.render(text, process.stderr)}\n`)
  }

  /** One line that rewrites itself, on a terminal only. An empty text clears it. */
  progress(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${inert(text).slice(0, (process.stderr.columns || 80) - 1)}`)
  }
}
