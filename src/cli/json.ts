import type { Terminal } from './terminal.ts'

/** A list or a map too long to build in memory: its entries are made as they are written. */
export class Streamed {
  readonly length: number
  readonly valueAt: (index: number) => unknown
  readonly keys?: string[]

  constructor(length: number, valueAt: (index: number) => unknown, keys?: string[]) {
    this.length = length
    this.valueAt = valueAt
    this.keys = keys
  }
}

function* pieces(value: unknown): Iterable<string> {
  if (value instanceof Streamed) {
    const { length, valueAt, keys } = value
    yield keys ? '{' : '['
    for (let index = 0; index < length; index++) {
      yield (index > 0 ? ',' : '') + (keys ? `${JSON.stringify(keys[index])}:` : '')
      yield* pieces(valueAt(index))
    }
    yield keys ? '}' : ']'
  } else if (typeof value === 'object' && value !== null && Object.values(value).some((item) => item instanceof Streamed)) {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined)
    yield* pieces(
      new Streamed(
        entries.length,
        (index) => entries[index][1],
        entries.map(([key]) => key),
      ),
    )
  } else yield JSON.stringify(value)
}

export async function printJson(terminal: Terminal, value: unknown): Promise<void> {
  let text = ''
  for (const piece of pieces(value)) {
    text += piece
    if (text.length < 2 ** 16) continue
    await terminal.write(text)
    text = ''
  }
  await terminal.write(`${text}\n`)
}
