import type { Failure } from '../../model/failure.ts'
import { quoted } from '../format.ts'

export const cannotExplain = {
  noComparison: (id: string): Failure => ({
    code: 'nothing_to_explain',
    text: {
      fr: `Le scénario ${quoted(id, 'fr')} ne compare ses chiffres à aucun fichier. Ajoutez-lui un contre-calcul (compare), avec un montant par salarié.`,
      en: `The scenario ${quoted(id, 'en')} compares its figures with no file. Give it a comparison (compare), with an amount for each employee.`,
    },
  }),
  notAValuation: (id: string): Failure => ({
    code: 'nothing_to_explain',
    text: {
      fr: `Le scénario ${quoted(id, 'fr')} n’est pas une évaluation. Un écart s’explique à une date\u00a0: comparez l’évaluation d’ouverture ou celle de clôture.`,
      en: `The scenario ${quoted(id, 'en')} is not a valuation. A gap is explained at one date: compare the opening or the closing valuation.`,
    },
  }),
}
