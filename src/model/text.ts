export const languages = ['fr', 'en'] as const
export type Language = (typeof languages)[number]

/** Wording in both languages, so that a stored result reads in whichever one its reader prefers. */
export type Text = Record<Language, string>

/** The form in which names match whatever their case, accents, apostrophes and spacing. */
export function fold(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[’‘ʼ`]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
}

/** Orders text by code unit: the same on every machine, unlike `localeCompare`. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}

/** Whether every word typed stands somewhere in a folded text, in any order. */
export function wordsMatcher(search: string): (folded: string) => boolean {
  const words = fold(search).split(' ')
  return (folded) => words.every((word) => folded.includes(word))
}
