/** HTML, SVG and XML, built so that text can only ever be text. */
export class Markup {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

export type Content = Markup | string | number | false | null | undefined | Content[]
type Attributes = Record<string, string | number | false | undefined>

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** XML allows no control character or lone surrogate, and marks of direction could make a figure read as another. */
const unprintable = /[^\P{Cc}\n\t]|\p{Cs}|[\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => entities[character]).replace(unprintable, ' ')

export function render(content: Content): string {
  if (content instanceof Markup) return content.source
  if (Array.isArray(content)) return content.map(render).join('')
  return content === false || content === null || content === undefined ? '' : escaped(String(content))
}

/** `name` may carry classes: `td.figure`. */
export function element(name: string, attributes: Attributes, ...children: Content[]): Markup {
  const [tagName, ...classes] = name.split('.')
  const given = Object.entries({ class: classes.length > 0 && classes.join(' '), ...attributes })
  const written = given.map(([key, value]) =>
    value === false || value === undefined ? '' : ` ${key}="${escaped(String(value))}"`,
  )
  return new Markup(`<${tagName}${written.join('')}>${tagName === 'meta' ? '' : `${render(children)}</${tagName}>`}`)
}

export const tag = (name: string, ...children: Content[]): Markup => element(name, {}, ...children)
