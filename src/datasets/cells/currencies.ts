import { fold } from '../../model/text.ts'

/** The two CFA francs are at par, and payrolls seldom say which they mean. A bare franc is taken for one. */
const names: Record<string, RegExp> = {
  FCFA: /^(?:f? ?cfa|cfa ?f|f|(?:frs?|francs?)(?: ?cfa)?|xof|xaf)$/,
  EUR: /^(?:€|euros?)$/,
  USD: /^(?:dollars?|(?:us)? ?\$|\$ ?us)$/,
  CAD: /^(?:ca? ?\$|\$ ?ca)$/,
  GBP: /^£$/,
  NGN: /^(?:₦|nairas?)$/,
  GHS: /^(?:cedis?|(?:gh)? ?[₵¢])$/,
  INR: /^(?:₹|rs|rupees?)$/,
  MAD: /^(?:dhs?|dirhams?)$/,
  MGA: /^(?:ar|ariary)$/,
  TND: /^dt$/,
  DZD: /^da$/,
  CDF: /^fc$/,
  GNF: /^fg$/,
  BIF: /^fbu$/,
  RWF: /^frw$/,
  MRU: /^um$/,
  KES: /^ksh$/,
}

let codes: Set<string> | undefined

/** The one name of the currency that a word or a sign stands for. A multiple such as `k€` is no currency. */
export function currencyNamed(written: string): string | undefined {
  const word = fold(written)
  const known = Object.keys(names).find((code) => names[code].test(word))
  if (known) return known
  const isCode = word.length === 3 && (codes ??= new Set(Intl.supportedValuesOf('currency'))).has(word.toUpperCase())
  return isCode || /^(?:dinars?|(?:us|ca?|gh)? ?\p{Sc})$/u.test(word) ? word.toUpperCase() : undefined
}

export const isCurrency = (word: string): boolean => currencyNamed(word) !== undefined

/** So many of each currency for one euro, by treaty. */
const perEuro = new Map([
  ['EUR', 1],
  ['FCFA', 655.957],
  ['KMF', 491.96775],
  ['CVE', 110.265],
])

/** What one unit of `from` is worth in `to`, where that never changes. */
export function fixedParity(from: string, to: string): number | undefined {
  return perEuro.get(to)! / perEuro.get(from)! || undefined
}
