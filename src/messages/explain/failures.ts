import type { Failure } from '../../model/failure.ts'
import type { Text } from '../../model/text.ts'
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

const notAdoptable = (fr: string, en: string): Failure => ({ code: 'not_adoptable', text: { fr, en } })

export const cannotAdopt = {
  noStep: notAdoptable(
    'Aucune différence n’a été trouvée\u00a0: il n’y a rien à adopter.',
    'No difference was found, so there is nothing to adopt.',
  ),
  changesCensus: notAdoptable(
    'Ces différences ne peuvent pas devenir un cas\u00a0: l’une d’elles porte sur les données de tous les salariés, et un cas ne change que les hypothèses et le régime. Demandez son fichier du personnel à l’auteur de l’autre calcul.',
    'These differences cannot become a case: one of them is in every employee’s data, and a case changes only assumptions and the plan. Ask the author of the other calculation for their census.',
  ),
  unwritable: notAdoptable(
    'Ces différences ne peuvent pas devenir un cas\u00a0: écrites dans ce manifeste, elles ne redonneraient pas les chiffres trouvés. Reportez-les dans une copie des hypothèses ou du régime.',
    'These differences cannot become a case: written in this manifest, they would not give the figures that were found. Make them in a copy of the basis or the plan.',
  ),
}

export const explainAgain: Failure = {
  code: 'explain_again',
  text: {
    fr: 'Un fichier a changé depuis cette explication. Expliquez de nouveau l’écart.',
    en: 'A file has changed since this explanation. Explain the gap again.',
  },
}

export const badMateriality = (why: Text): Failure => ({
  code: 'invalid_materiality',
  text: {
    fr: `Le seuil de signification est un montant (250000) ou une part de leur total (1%). ${why.fr}`,
    en: `Materiality is an amount (250000) or a share of their total (1%). ${why.en}`,
  },
})
