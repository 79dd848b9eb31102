/** What the report says of the terms of a valuation. */
import type { Text } from '../../model/text.ts'

export const termsWords = {
  basis: { fr: 'Hypothèses', en: 'Assumptions' },
  plan: { fr: 'Régime', en: 'Plan' },
  detail: { fr: 'Hypothèses, régimes et sensibilités', en: 'Assumptions, plans and sensitivities' },
} satisfies Record<string, Text>

export const sameAs = (where: string): Text => ({ fr: `comme pour ${where}.`, en: `as for ${where}.` })

export const atDate = (date: string): Text => ({ fr: `au ${date}`, en: `at ${date}` })
