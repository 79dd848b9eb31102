import type { Text } from '../../model/text.ts'

export const traceWords = {
  absent: { fr: 'Ce salarié n’est pas dans le résultat', en: 'This employee is not in the result' },
  absentHelp: {
    fr: 'Il a été retiré ou exclu du fichier, ou bien le scénario ne produit plus de chiffres.',
    en: 'They were removed or excluded from the file, or the scenario no longer gives figures.',
  },
  toScenario: { fr: 'Revenir au scénario', en: 'Back to the scenario' },
  employee: { fr: 'Le salarié', en: 'The employee' },
  plan: { fr: 'Son régime', en: 'Their plan' },
  terms: { fr: 'Ses hypothèses', en: 'Their assumptions' },

  exits: { fr: 'Les sorties possibles, année par année', en: 'Each way of leaving, year by year' },
  noExit: {
    fr: 'Le régime ne verse rien à ce salarié, quelle que soit sa sortie.',
    en: 'The plan pays this employee nothing, however they leave.',
  },

  steps: { fr: 'La présence, année par année', en: 'Staying in service, year by year' },

  timeline: { fr: 'Parcours', en: 'Timeline' },
  stayed: { fr: 'Présent, sans mouvement', en: 'In service, with no movement' },
  undated: { fr: 'Date inconnue', en: 'Date unknown' },
} satisfies Record<string, Text>

export const valuedAt = (date: string): Text => ({ fr: `Évaluation au ${date}`, en: `Valuation at ${date}` })
