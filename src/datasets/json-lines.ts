/** One JSON value a line, as goldens, canonical datasets and archived results hold their rows. */

/** With a comma, the lines are the inside of a JSON list. The last line ends with a line feed alone. */
type Separator = ',\n' | '\n'

/** A large file would not fit in one string. A chunk this small also dies young, which halves the time. */
const CHUNK = 32_768

export function* printLines(values: Iterable<unknown>, separator: Separator): Generator<Buffer> {
  let lines: string[] = []
  let length = 0
  for (const value of values) {
    if (length >= CHUNK) {
      yield Buffer.from(lines.join(separator) + separator)
      lines = []
      length = 0
    }
    const line = JSON.stringify(value)
    lines.push(line)
    length += line.length
  }
  if (lines.length > 0) yield Buffer.from(`${lines.join(separator)}\n`)
}

/** Some whole lines at a time. */
function* chunksOf(bytes: Buffer, longest = Infinity): Generator<{ chunk: Buffer; isLast: boolean }> {
  for (let from = 0; from < bytes.length;) {
    const to = bytes.indexOf(10, from + CHUNK) + 1 || bytes.length
    if (to - from > longest) throw new RangeError('Line too long')
    yield { chunk: bytes.subarray(from, to), isLast: to === bytes.length }
    from = to
  }
}

/** Throws where the lines are not JSON, or one is much over `longest` bytes. */
export function* parseLines(bytes: Buffer, separator: Separator, longest = Infinity): Generator<unknown> {
  for (const { chunk, isLast } of chunksOf(bytes, longest)) {
    const text = chunk.toString()
    if (separator === '\n') yield* JSON.parse(`[${text.trimEnd().replaceAll('\n', ',')}]`)
    else if (isLast) yield* JSON.parse(`[${text}]`)
    // The chunk ends with a comma, which wants one more value.
    else yield* JSON.parse(`[${text}0]`).slice(0, -1)
  }
}

/** Of lines that are lists, the text that each begins with. The figures after it, which are slow to parse, are passed over. */
export function* firstTexts(bytes: Buffer): Generator<string> {
  for (const { chunk } of chunksOf(bytes)) {
    // Latin-1 leaves each byte as it is, so only the texts are decoded.
    const quoted = Array.from(chunk.toString('latin1').matchAll(/("(?:[^"\\\n]|\\.)*")[^\n]*/g), ([, text]) => text)
    yield* JSON.parse(`[${Buffer.from(quoted.join(), 'latin1').toString()}]`)
  }
}
