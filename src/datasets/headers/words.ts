import { fold } from '../../model/text.ts'
import { isCurrency } from '../cells/numbers.ts'

const fillers = new Set('de d du des la le l of the en in a au aux at as dans'.split(' '))

/** What a header says of the form of its cells, or of their date, rather than of their meaning. */
const hints =
  /\b(?:jj|dd|mm|aaaa|yyyy)(?:[-/. ]?(?:jj|dd|mmm?|aaaa|yyyy|aa|yy)){2}\b|\b(?:[hm] ?\/ ?f|f ?\/ ?[hm]|o(?:ui)?\/n(?:on)?|y(?:es)?\/no?)\b|\b\d\d?[/.]\d\d?[/.]\d{2,4}\b|\b\d{4}-\d\d-\d\d\b/g

/** A header as the plain words that carry its meaning: `Date d’entrée (jj/mm/aaaa)` gives `date entree`. */
export function headerWords(header: string): string {
  if (header.length > 150) return ''
  return fold(header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(hints, ' ')
    .replace(/\bn ?°|#/g, ' no ')
    .split(/[^a-z\d]+/)
    .filter((word) => word !== '' && !fillers.has(word))
    .filter((word, rank) => rank === 0 || !isCurrency(word))
    .join(' ')
}

/** Whether a cell under a header gives only a unit or a format. */
export function isHint(text: string): boolean {
  return /^\(.*\)$/.test(text) || (text.length > 1 && (headerWords(text) === '' || isCurrency(headerWords(text))))
}
