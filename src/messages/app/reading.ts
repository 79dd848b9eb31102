/** Words of the Reading tab, for what the settings say of columns and rows that are no field's. */
import type { Text } from '../../model/text.ts'

export const readingWords = {
  convert: { fr: 'Convertir', en: 'Convert' },
  aboveZero: { fr: 'Un cours est supérieur à 0.', en: 'A rate is above 0.' },
  ifAsked: {
    fr: 'Colonnes lues si la base ou le régime les demandent',
    en: 'Columns read if the basis or the plan asks for them',
  },
  women: { fr: 'Taux de décès des femmes', en: 'Women’s death rate' },
} satisfies Record<string, Text>

export const answerNames = {
  keep: { fr: 'Lignes gardées', en: 'Rows kept' },
  blocks: { fr: 'Bloc', en: 'Block' },
  period: { fr: 'Période du salaire', en: 'Period of the salary' },
  scale: { fr: 'Montants multipliés par', en: 'Amounts multiplied by' },
  currencies: { fr: 'Cours', en: 'Exchange rate' },
  day_early: { fr: 'Dates du soir lues au lendemain', en: 'Evening dates read as the next day' },
} satisfies Record<string, Text>

export const answerValues: Record<string, Text> = {
  skip: { fr: 'écarté', en: 'left out' },
  read: { fr: 'lu', en: 'read' },
  true: { fr: 'oui', en: 'yes' },
  false: { fr: 'non', en: 'no' },
}
