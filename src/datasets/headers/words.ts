import { fold } from '../../model/text.ts'
import { isCurrency } from '../cells/currencies.ts'

const fillers = new Set('de d du des la le l of the en in a au aux at as dans'.split(' '))

/** What a header says of the form of its cells, or of their date, rather than of their meaning. */
const hints =
  /\b(?:jj|dd|jour|mm|aaaa|yyyy)(?:[-/. ]?(?:jj|dd|mmm?|mon|mois|aaaa|yyyy|annee|aa|yy)){2}\b|\b(?:[hm] ?\/ ?f|f ?\/ ?[hm]|o(?:ui)?\/n(?:on)?|y(?:es)?\/no?)\b|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b\d{4}-\d\d-\d\d\b/g

/** Spellings that would lose their meaning once cut into words. */
const rewritings: [RegExp, string][] = [
  [/^(?:[hm] ?\/? ?f|f ?\/ ?[hm])$/, 'sex'],
  [hints, ' '],
  [/\bn ?°|#/g, ' no '],
  [/(?:\/|\bp[ae]r[ _]) ?(?:mois|month)\b/g, ' monthly '],
  [/(?:\/|\bp[ae]r[ _]) ?(?:an|annee|year|annum)\b/g, ' annual '],
  [/\bgh(?=[₵¢])/g, ' '],
  // `l(x)` and `D.O.B.`
  [/\b([a-z])(?:[ (_]+(?=x\b)|\.(?=[a-z]\b))/g, '$1'],
]

/** A header as the plain words that carry its meaning: `Date d’entrée (jj/mm/aaaa)` gives `date entree`. */
export function headerWords(header: string): string {
  if (header.length > 150) return ''
  const text = rewritings.reduce(
    (each, [from, to]) => each.replace(from, to),
    fold(header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')),
  )
  const words = text.match(/[a-z\d]+/g) ?? []
  // A last letter tells columns apart, as in `lx F`, `Taux A` and `Né à`.
  const isLastLetter = (rank: number): boolean => rank === words.length - 1 && words[rank].length === 1
  return words.filter((word, rank) => isLastLetter(rank) || !(fillers.has(word) || (rank > 0 && isCurrency(word)))).join(' ')
}

/** Whether a cell under a header gives only a unit or a format. */
export function isHint(text: string): boolean {
  const words = headerWords(text)
  return (
    /^(?:\(.*\)|[hmf] ?\/ ?[hmf])$/i.test(text) ||
    isMultiple(text) ||
    (words === '' ? /[%‰\p{Sc}a-z]/iu.test(text) : words !== 'f' && isCurrency(words))
  )
}

const multiples: [number, RegExp][] = [
  [
    1e3,
    /\b(?:milliers?|thousands?|en k|kf)\b|\bk ?(?:\p{Sc}|(?:eur(?:os?)?|usd|gbp|f? ?cfa|xof|xaf|dh|mad)\b)|\p{Sc} ?k\b|(?:['(]|\p{Sc} ?)000'?s?\b|\b000'?s\b|\bx ?1 ?000\b/u,
  ],
  [1e5, /\b(?:lakhs?|lacs)\b/],
  [1e6, /\bmillions?\b|\bm ?(?:\p{Sc}|(?:eur|usd|f? ?cfa|xof|xaf|dh)\b)|\p{Sc} ?m\b/u],
]

/** What a title or a header says that amounts are counted in, such as 1000 for `k€`. `5 millions` is an amount, and no unit. */
export function multipleIn(text: string): number | undefined {
  const words = fold(text.slice(0, 300).replaceAll('_', ' ')).replace(
    /(?<![\d/])\d{1,3}(?:[.,]\d+)? ?(?:millions?|milliers?|[km]\b)/g,
    '',
  )
  return multiples.find(([, pattern]) => pattern.test(words))?.[0]
}

/** A unit under which the figures are not what they seem. */
export const isMultiple = (text: string): boolean =>
  text.length < 30 && /^\(?(?:en |in |[km]|thou|'|000)/i.test(text) && multipleIn(text) !== undefined
