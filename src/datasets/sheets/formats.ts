import type { NumberFormat } from '../cells/cell.ts'
import { currencyNamed } from '../cells/currencies.ts'
import type { Parts } from './parts.ts'

/** The formats that ECMA-376 §18.8.30 gives a number and no code. Those that show a time alone are no dates. */
function builtInCode(id: number): string {
  if (id === 9 || id === 10) return '0%'
  const isDate = (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 31) || id === 36 || (id >= 50 && id <= 58)
  return isDate ? 'yyyy-mm-dd' : 'General'
}

/** Quoted text, an escaped character, padding, and a colour or locale in brackets. */
const decoration = /"[^"]*"|\\.|[_*].|\[[^\]]*\]/g

export function numberFormat(code: string, from1904: boolean): NumberFormat {
  const bare = code.replace(decoration, '').split(';')[0]
  if (/[dy]|mmm|jj|aa/i.test(bare) && !/[#0]|standard/i.test(bare.replace(/s\.0+/i, ''))) return { kind: 'date', from1904 }
  if (bare.includes('%')) return { kind: 'percent', from1904 }
  // `[$€-40C]`, `"FCFA"` or a bare sign.
  const shown = code
    .split(';')[0]
    .replace(/[_*].|\\|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]/g, '$1')
    .replace(/["#0?,.()-]/g, '')
  const currency = /[#.,]/.test(bare) ? currencyNamed(shown) : undefined
  // A comma after the last place divides what is shown by a thousand: the cell then holds plain units.
  const unit = /[#0?],(?![#0?])/.test(bare) ? undefined : shown.trim()
  if (currency) return { kind: 'plain', from1904, currency, unit }
  if (!/^[0#\sA-Z/-]*0[\sA-Z/-]*$/.test(bare) || code === '0') return { kind: 'plain', from1904, unit }
  const tokens = code.split(';')[0].match(new RegExp(`${decoration.source}|.`, 'g')) ?? []
  return { kind: 'plain', from1904, unit, asCode: (digits) => fill(tokens, digits) }
}

/** Excel fills a format's places from the right, and gives the first of them any digits left over. */
function fill(tokens: string[], digits: string): string {
  const first = tokens.findIndex((token) => token === '0' || token === '#')
  let left = digits
  let shown = ''
  for (let at = tokens.length - 1; at >= 0; at--) {
    const token = tokens[at]
    if (token === '0' || token === '#') {
      const taken = at === first ? left : left.slice(-1)
      left = left.slice(0, left.length - taken.length)
      shown = (taken || (token === '0' ? '0' : '')) + shown
    } else if (!/^[_*[]/.test(token)) shown = token.replace(/^\\|^"|"$/g, '') + shown
  }
  return shown.trim()
}

/** The format of each cell style, by the index that cells give. */
export async function readFormats(parts: Parts, path: string, from1904: boolean): Promise<NumberFormat[]> {
  const codes = new Map<number, string>()
  const ids: number[] = []
  let section = ''
  await parts.read(path, {
    open(tag, attributes, decode) {
      if (tag === 'numFmts' || tag === 'cellXfs') section = tag
      else if (tag === 'xf' && section === 'cellXfs') ids.push(Number(attributes().numFmtId ?? 0))
      else if (tag === 'numFmt' && section === 'numFmts') {
        codes.set(Number(attributes().numFmtId), decode(attributes().formatCode ?? '').slice(0, 255))
      }
    },
    close(tag) {
      if (tag === section) section = ''
    },
  })
  const formats = new Map([...new Set(ids)].map((id) => [id, numberFormat(codes.get(id) ?? builtInCode(id), from1904)]))
  return ids.map((id) => formats.get(id)!)
}
