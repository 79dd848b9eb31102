import type { Anomaly, AnomalyCode } from '../../model/results/anomaly.ts'
import type { Language } from '../../model/text.ts'
import { betweenPhotosWordings } from './between.ts'
import { censusWordings } from './census.ts'
import { phrasesOf, type Wording } from './phrases.ts'
import { formatFigure } from '../format.ts'

export { anomalyNames, anomalyRules } from './rules.ts'

const wordings: Record<AnomalyCode, Wording> = {
  ...censusWordings,
  ...betweenPhotosWordings,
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
