import type { Anomaly, AnomalyCode } from '../../model/results/anomaly.ts'
import type { Language } from '../../model/text.ts'
import { betweenPhotosWordings, movement } from './between.ts'
import { censusWordings } from './census.ts'
import { phrasesOf, type Wording } from './phrases.ts'
import { formatFigure } from '../format.ts'

export { anomalyNames, anomalyRules } from './rules.ts'

const wordings: Record<AnomalyCode, Wording> = {
  ...censusWordings,
  ...betweenPhotosWordings,
  payment_outside_plan: {
    fr: (p) =>
      `${p.who} : ${p.number('paid')} est versé (${movement(p)}), alors que le régime d’ouverture ne prévoit rien pour ce motif. Indiquez other_payments: excluded pour laisser ces versements hors de la variation, ou other_payments: benefits pour les compter en prestations payées.`,
    en: (p) =>
      `${p.who}: ${p.number('paid')} is paid (${movement(p)}), yet the opening plan has no benefit for that cause. State other_payments: excluded to leave such payments out of the waterfall, or other_payments: benefits to count them as benefits paid.`,
  },
  surplus: {
    fr: (p) =>
      `Les actifs du régime de ${p.name('entity')} dépassent son engagement de ${p.number('surplus')} à ${p.details.side === 'opening' ? 'l’ouverture' : 'la clôture'}. Le plafond de l’actif (IAS 19 §64) n’est pas appliqué : vérifiez que cet excédent est récupérable.`,
    en: (p) =>
      `The plan assets of ${p.name('entity')} exceed its obligation by ${p.number('surplus')} at the ${p.details.side}. The asset ceiling (IAS 19 §64) is not applied: check that the surplus can be recovered.`,
  },
  does_not_close: {
    fr: (p) =>
      `L’entité ${p.name('entity')} ne boucle pas : ses lignes mènent à ${p.number('explained')}, pour un engagement de clôture de ${p.number('closing')}, soit un écart de ${formatFigure(Number(p.details.gap), 'fr')}. Un salarié a été perdu ou compté deux fois : n’utilisez pas ces chiffres, et signalez ce défaut d’Etalon.`,
    en: (p) =>
      `The entity ${p.name('entity')} does not close: its lines lead to ${p.number('explained')}, against a closing obligation of ${p.number('closing')}, a gap of ${formatFigure(Number(p.details.gap), 'en')}. An employee was lost or counted twice: do not use these figures, and report this fault in Etalon.`,
  },
}

/** What is wrong, where, and how to mend it. An acknowledged anomaly needs no mending, and gives its reason instead. */
export function wordAnomaly(anomaly: Anomaly, language: Language): string {
  const parts = [wordings[anomaly.code][language](phrasesOf(anomaly, language))].flat()
  return anomaly.reason === undefined
    ? parts.join(' ')
    : `${parts[0]} ${language === 'fr' ? 'Motif :' : 'Reason:'} ${anomaly.reason}`
}
