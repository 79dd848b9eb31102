import type { Text } from '../../model/text.ts'

export const traceWords = {
  absent: { fr: 'Ce salarié n’est pas dans le résultat', en: 'This employee is not in the result' },
  absentHelp: {
    fr: 'Il a été retiré ou exclu du fichier, ou bien le scénario ne produit plus de chiffres.',
    en: 'They were removed or excluded from the file, or the scenario no longer gives figures.',
  },
  toScenario: { fr: 'Revenir au scénario', en: 'Back to the scenario' },
  employee: { fr: 'Le salarié', en: 'The employee' },
  terms: { fr: 'Ses hypothèses', en: 'Their assumptions' },
  valuationDate: { fr: 'Date d’évaluation', en: 'Valuation date' },
  exchangeRate: { fr: 'Taux de change', en: 'Exchange rate' },
  attribution: { fr: 'Attribution des droits', en: 'Attribution' },
  curve: { fr: 'selon la courbe', en: 'from the curve' },
  byAge: { fr: 'selon l’âge', en: 'by age' },
  byService: { fr: 'selon l’ancienneté', en: 'by service' },
  none: { fr: 'aucune', en: 'none' },

  exits: { fr: 'Les sorties possibles, année par année', en: 'Each way of leaving, year by year' },
  formula: {
    fr: 'Prestation = probabilité × mois × salaire × (1 + charges). Valeur actuelle = prestation × actualisation. Engagement = valeur actuelle × part acquise.',
    en: 'Payment = probability × months × salary × (1 + charges). Present value = payment × discount factor. Obligation = present value × share earned.',
  },
  noExit: {
    fr: 'Le régime ne verse rien à ce salarié, quelle que soit sa sortie.',
    en: 'The plan pays this employee nothing, however they leave.',
  },
  cause: { fr: 'Sortie', en: 'Exit' },
  probability: { fr: 'Probabilité', en: 'Probability' },
  months: { fr: 'Mois', en: 'Months' },
  salary: { fr: 'Salaire projeté', en: 'Projected salary' },
  payment: { fr: 'Prestation', en: 'Payment' },
  discountFactor: { fr: 'Actuali\u00adsation', en: 'Discount factor' },
  presentValue: { fr: 'Valeur actuelle', en: 'Present value' },
  share: { fr: 'Part acquise', en: 'Share earned' },

  steps: { fr: 'La présence, année par année', en: 'Staying in service, year by year' },
  fromAge: { fr: 'De l’âge', en: 'From age' },
  toAge: { fr: 'À l’âge', en: 'To age' },
  inService: { fr: 'Probabilité de présence', en: 'Probability of being in service' },
  deathInStep: { fr: 'Décès sur le pas', en: 'Death in the step' },
  leavingInStep: { fr: 'Départ sur le pas', en: 'Withdrawal in the step' },

  timeline: { fr: 'Parcours', en: 'Timeline' },
  stayed: { fr: 'Présent, sans mouvement', en: 'In service, with no movement' },
  undated: { fr: 'Date inconnue', en: 'Date unknown' },
} satisfies Record<string, Text>

export const valuedAt = (date: string): Text => ({ fr: `Évaluation au ${date}`, en: `Valuation at ${date}` })
