/** Whether a category of the census may have been meant as one that the terms name. Both are folded. */
import { distance } from 'fastest-levenshtein'

const negations = new Set(['non', 'not', 'no', 'hors', 'sans', 'sauf', 'except'])

const wordsOf = (name: string): string[] => name.match(/\p{L}+|\d+/gu)?.map((word) => word.replace(/^0+(?=\d)/, '')) ?? []

const isNumber = (word: string): boolean => /^(?:\d+|[ivx]+[a-f]?)$/.test(word)

const letters = (word: string): string => word.split('').toSorted().join('')

/** A plural, a feminine, an abbreviation or a slip of the keyboard. Numbers and short codes tell grades apart, and must be equal. */
function alike(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a]
  if (a === b || short.length < 3 || isNumber(a) || isNumber(b)) return a === b
  if (long.startsWith(short.slice(0, 6))) return true
  // Two letters at the start make an opposite, as in `unqualified` or `external`.
  const slips = short.length < 4 ? 0 : (short.length >= 8 && a[0] === b[0]) || letters(a) === letters(b) ? 2 : 1
  return distance(a, b) <= slips
}

const within = (some: string[], all: string[]): boolean =>
  some.length > 0 && some.every((word) => all.some((other) => alike(word, other)))

/**
 * `Cadres` and `Cadre sup` are near `Cadre`, and `Non cadre` is not. `Cadre` is near `Cadre dirigeant` only while nobody bears that
 * longer name, since terms often single out a part of a category.
 */
export function isNearMiss(category: string, key: string, isKeyBorne: boolean): boolean {
  const [own, named] = [wordsOf(category), wordsOf(key)]
  if (own.length > 0 && own.join('') === named.join('')) return true
  const isNegated = (words: string[]): boolean => words.some((word) => negations.has(word))
  return isNegated(own) === isNegated(named) && (within(named, own) || (!isKeyBorne && within(own, named)))
}
