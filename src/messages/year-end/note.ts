/** The note of IAS 19 §135-147, in the words of the standard. */
import type { Failure } from '../../model/failure.ts'
import type { Signed } from '../../model/results/diff.ts'
import type { Text } from '../../model/text.ts'
import { formatDay, formatNumber, inBoth, quoted } from '../format.ts'

export const noteWords = {
  title: { fr: 'Avantages du personnel', en: 'Employee benefits' },
  subject: { fr: 'Note annexe IAS 19', en: 'IAS 19 note' },
  draft: { fr: 'PROJET, NON VALIDÉ', en: 'DRAFT, NOT VALIDATED' },
  paragraph: { fr: 'IAS 19', en: 'IAS 19' },
  toComplete: { fr: 'À compléter par l’entité', en: 'For the entity to complete' },
  howToRead: {
    fr: 'Les montants sont arrondis à l’unité, de façon que chaque tableau s’additionne\u00a0: une ligne peut s’écarter d’une unité de son propre arrondi. Une charge et un passif sont positifs. Les encadrés marquent ce que l’entité doit compléter.',
    en: 'Amounts are rounded to the unit so that every table adds up: a line may be one unit away from its own rounding. A cost and a liability are positive. Boxes mark what the entity must complete.',
  },

  net: { fr: 'Passif net au titre des prestations définies', en: 'Net defined benefit liability' },
  unfunded: { fr: 'L’évaluation ne tient compte d’aucun actif du régime.', en: 'The valuation includes no plan assets.' },
  byEntity: { fr: 'Obligation par entité', en: 'Obligation by entity' },
  netByEntity: { fr: 'Passif (actif) net par entité', en: 'Net liability (asset) by entity' },
  notRestated: {
    fr: 'Les chiffres d’ouverture et les comparatifs sont donnés avant le changement de méthode comptable, dont l’effet a sa propre ligne dans le rapprochement.',
    en: 'The opening figures and the comparatives are given before the change of accounting policy, whose effect has its own line in the reconciliation.',
  },
  cost: { fr: 'Coût des prestations définies', en: 'Defined benefit cost' },
  reconciliations: { fr: 'Rapprochement des soldes', en: 'Reconciliation of balances' },
  plan: { fr: 'Caractéristiques du régime', en: 'Characteristics of the plan' },
  samePlan: { fr: 'Aux deux dates', en: 'At both dates' },
  assumptions: { fr: 'Hypothèses actuarielles', en: 'Actuarial assumptions' },
  sensitivities: { fr: 'Analyse de sensibilité', en: 'Sensitivity analysis' },
  assumption: { fr: 'Hypothèse modifiée', en: 'Assumption changed' },
  effect: { fr: 'Incidence', en: 'Effect' },
  priorEffect: { fr: 'Incidence à l’ouverture', en: 'Effect at the opening' },
  sensitivityMethod: {
    fr: 'Chaque ligne refait l’évaluation de clôture par la même méthode, en ne modifiant qu’une hypothèse. Dans les faits, les hypothèses varient souvent ensemble, et leurs effets ne s’additionnent pas (§145(b)).',
    en: 'Each line repeats the closing valuation by the same method, with one assumption changed. In practice assumptions often move together, and their effects do not add up (§145(b)).',
  },
  usualSensitivities: {
    fr: 'Le scénario ne demande pas de sensibilités\u00a0: elles sont calculées pour cette note, aux ampleurs usuelles, et aucun golden ne les fige.',
    en: 'The scenario does not ask for sensitivities: they are worked out for this note at the usual sizes, and no golden freezes them.',
  },
  cashFlows: { fr: 'Flux de trésorerie futurs', en: 'Future cash flows' },
  profile: { fr: 'Profil de l’obligation', en: 'Profile of the obligation' },
  duration: { fr: 'Duration moyenne pondérée, en années', en: 'Weighted average duration, in years' },
  maturities: { fr: 'Prestations attendues, non actualisées', en: 'Expected benefit payments, undiscounted' },
  forecast: { fr: 'Charge prévue pour l’exercice suivant', en: 'Cost forecast for the next year' },
  forecastBasis: {
    fr: 'La prévision repose sur l’effectif, les actifs et les hypothèses de clôture, sans embauche ni cotisation.',
    en: 'The forecast rests on the closing employees, assets and assumptions, with no hire and no contribution.',
  },
  judgements: { fr: 'Méthode et jugements', en: 'Method and judgements' },
  method: {
    fr: 'L’obligation est évaluée salarié par salarié, selon la méthode des unités de crédit projetées (IAS 19 §67).',
    en: 'The obligation is valued employee by employee, by the projected unit credit method (IAS 19 §67).',
  },
  entrants: {
    fr: 'Les droits des salariés entrés pendant l’exercice font partie du coût des services (IAS 19 §120(a)).',
    en: 'The rights of employees who joined in the year are part of service cost (IAS 19 §120(a)).',
  },
  notRemeasured: {
    fr: 'Les réductions de régime et les cessions sont mesurées sur les hypothèses d’ouverture\u00a0: la réévaluation à la date de l’événement (IAS 19 §99) n’est pas faite.',
    en: 'Curtailments and disposals are measured on the opening assumptions: the remeasurement at the date of the event (IAS 19 §99) is not made.',
  },
  surplus: {
    fr: 'Les actifs dépassent l’obligation d’au moins une entité. Le plafond de l’actif (IAS 19 §64) n’est pas appliqué, et le total compense tout excédent et tout déficit, ce que le bilan ne peut faire qu’aux conditions du §131.',
    en: 'Assets exceed the obligation of at least one entity. The asset ceiling (IAS 19 §64) is not applied, and the total offsets any surplus against any deficit, which the balance sheet may do only as §131 allows.',
  },
  assetsInScope: {
    fr: 'Les actifs reçus ou cédés avec une activité n’ont pas de ligne propre (IAS 19 §141(h))\u00a0: s’ils ne sont pas dans les cotisations, ils sont dans le rendement des actifs.',
    en: 'Assets that came or went with a business have no line of their own (IAS 19 §141(h)): unless they are in the contributions, they are in the return on assets.',
  },
  notTied: {
    fr: 'L’ouverture est recalculée sur les données et les hypothèses de sa date. Elle n’est pas rapprochée d’un chiffre approuvé de l’exercice précédent.',
    en: 'The opening is worked out again from the data and assumptions of its date. It is not held against an approved figure of the previous period.',
  },
  assetsDiffer: {
    fr: 'Les actifs d’ouverture ne sont pas ceux de la clôture précédente. Corrigez-les, ou expliquez l’écart.',
    en: 'The opening assets are not those of the previous closing. Correct them, or explain the gap.',
  },
  warnings: { fr: 'Avertissements sur les données', en: 'Warnings on the data' },
  adjustments: {
    fr: 'Corrections, exclusions et anomalies justifiées',
    en: 'Corrections, exclusions and acknowledged anomalies',
  },
} satisfies Record<string, Text>

export const noteSheets = {
  accounts: { fr: 'Comptes', en: 'Accounts' },
  terms: { fr: 'Régime et hypothèses', en: 'Plan and assumptions' },
  outlook: { fr: 'Sensibilités et flux', en: 'Sensitivities and cash flows' },
  judgements: { fr: 'Jugements', en: 'Judgements' },
} satisfies Record<string, Text>

/** The lines of its tables. */
export const noteLines = {
  obligation: { fr: 'Valeur actualisée de l’obligation', en: 'Present value of the obligation' },
  assets: { fr: 'Juste valeur des actifs du régime', en: 'Fair value of plan assets' },
  net: { fr: 'Passif (actif) net', en: 'Net liability (asset)' },
  opening: { fr: 'À l’ouverture', en: 'At the opening' },
  closing: { fr: 'À la clôture', en: 'At the closing' },
  method_change: { fr: 'Changement de méthode comptable', en: 'Change of accounting policy' },
  service_cost: { fr: 'Coût des services rendus au cours de la période', en: 'Current service cost' },
  new_entrants: { fr: 'Coût des services des nouveaux entrants', en: 'Service cost of new entrants' },
  past_service_cost: { fr: 'Coût des services passés\u00a0: modifications', en: 'Past service cost: amendments' },
  curtailments: { fr: 'Coût des services passés\u00a0: réductions de régime', en: 'Past service cost: curtailments' },
  interest_cost: { fr: 'Coût financier', en: 'Interest expense' },
  interest_income: { fr: 'Produit d’intérêts', en: 'Interest income' },
  experience: { fr: 'Écarts actuariels\u00a0: expérience', en: 'Actuarial losses (gains): experience' },
  demographic: {
    fr: 'Écarts actuariels\u00a0: hypothèses démographiques',
    en: 'Actuarial losses (gains): demographic assumptions',
  },
  financial: { fr: 'Écarts actuariels\u00a0: hypothèses financières', en: 'Actuarial losses (gains): financial assumptions' },
  return_on_assets: {
    fr: 'Rendement des actifs, hors produit d’intérêts',
    en: 'Return on plan assets, excluding interest income',
  },
  benefits_paid: { fr: 'Prestations payées', en: 'Benefits paid' },
  paid_from_assets: { fr: 'Prestations payées par le fonds', en: 'Benefits paid from plan assets' },
  paid_net: { fr: 'Prestations payées, moins celles du fonds', en: 'Benefits paid, less those from plan assets' },
  contributions: { fr: 'Cotisations de l’employeur', en: 'Contributions by the employer' },
  transfers: { fr: 'Transferts', en: 'Transfers' },
  acquisitions: { fr: 'Regroupements d’entreprises', en: 'Business combinations' },
  disposals: { fr: 'Cessions d’activité', en: 'Disposals' },
  profit_or_loss: { fr: 'Comptabilisé en résultat net', en: 'Recognised in profit or loss' },
  remeasurements: { fr: 'Comptabilisé en autres éléments du résultat global', en: 'Recognised in other comprehensive income' },
  total: { fr: 'Total', en: 'Total' },
} satisfies Record<string, Text>

/** What no calculation can know, each with the paragraphs that ask for it. */
export const blanks = {
  framework: {
    fr: 'Le cadre réglementaire du régime, et qui est responsable de sa gouvernance (§139(a)).',
    en: 'The plan’s regulatory framework, and who is responsible for its governance (§139(a)).',
  },
  risks: {
    fr: 'Les risques auxquels le régime expose l’entité, et toute concentration de risque (§139(b)).',
    en: 'The risks to which the plan exposes the entity, and any concentration of risk (§139(b)).',
  },
  events: {
    fr: 'La description des modifications, réductions et liquidations du régime (§139(c)).',
    en: 'A description of the plan’s amendments, curtailments and settlements (§139(c)).',
  },
  policy: {
    fr: 'La nature et le motif du changement de méthode, et le retraitement des comparatifs (IAS 8).',
    en: 'The nature of the change of policy, its reason, and the restatement of comparatives (IAS 8).',
  },
  classes: {
    fr: 'La ventilation des actifs par catégorie, cotés ou non, et ceux que l’entité a émis ou utilise (§142-143).',
    en: 'The classes of assets, quoted or not, and any that the entity issued or uses (§142-143).',
  },
  ceiling: {
    fr: 'L’effet du plafond de l’actif sur l’excédent (§64, §140(a)(iii)).',
    en: 'The effect of the asset ceiling on the surplus (§64, §140(a)(iii)).',
  },
  sizes: {
    fr: 'Pourquoi l’ampleur des sensibilités n’est pas celle de l’exercice précédent (§145(c)).',
    en: 'Why the sizes of the sensitivities are not those of the previous year (§145(c)).',
  },
  funding: {
    fr: 'Les modalités et la politique de financement, et tout appariement actif-passif (§146, §147(a)).',
    en: 'The funding arrangements and policy, and any asset-liability matching (§146, §147(a)).',
  },
  contributions: {
    fr: 'Les cotisations attendues pour l’exercice suivant (§147(b)).',
    en: 'The contributions expected for the next year (§147(b)).',
  },
} satisfies Record<string, Text>

export const atDay = (day: string): Text => ({ fr: `Au ${formatDay(day, 'fr')}`, en: `At ${formatDay(day, 'en')}` })

export const periodTo = (day: string): Text => ({
  fr: `Période close\nle ${formatDay(day, 'fr')}`,
  en: `Period ended\n${formatDay(day, 'en')}`,
})

export const doesNotPass = (id: string): Text => ({
  fr: `Le scénario ${id} ne réussit pas. Les chiffres de cette note ne sont pas validés, et ne doivent pas être publiés en l’état.`,
  en: `The scenario ${id} does not pass. The figures of this note are not validated, and must not be published as they stand.`,
})

export const passes = (id: string, proof: Text, meaning: Text): Text => ({
  fr: `Établie par Etalon à partir du scénario ${id}, qui réussit. ${proof.fr}. ${meaning.fr}`,
  en: `Prepared by Etalon from the scenario ${id}, which passes. ${proof.en}. ${meaning.en}`,
})

export const approvedBy = ({ by, at }: Signed): Text => ({
  fr: `Résultat approuvé par ${by} le ${formatDay(at, 'fr')}.`,
  en: `Output approved by ${by} on ${formatDay(at, 'en')}.`,
})

export const priorNotices = {
  fails: (id: string): Text => ({
    fr: `Les chiffres comparatifs viennent du scénario ${id}, qui ne réussit pas.`,
    en: `The comparatives come from the scenario ${id}, which does not pass.`,
  }),
  absent: (id: string): Text => ({
    fr: `Les chiffres comparatifs manquent\u00a0: le scénario ${id} ne donne pas de chiffres, ou ne se clôt pas sur cette ouverture.`,
    en: `The comparatives are missing: the scenario ${id} gives no figures, or does not close on this opening.`,
  }),
}

export const paidOutside = (amount: number): Text => ({
  fr: `Les versements hors régime de l’exercice, charges comprises, s’élèvent à ${formatNumber(amount, 'fr', 0)}.`,
  en: `The year’s payments outside the plan, with their charges, come to ${formatNumber(amount, 'en', 0)}.`,
})

export const noNote = {
  notAWaterfall: (id: string): Failure => ({
    code: 'no_note',
    text: {
      fr: `${id} n’est pas une variation de l’engagement. La note demande une ouverture et une clôture.`,
      en: `${id} is not a waterfall. The note needs an opening and a closing.`,
    },
  }),
  noFigures: (id: string): Failure => ({
    code: 'no_note',
    text: { fr: `${id} ne donne aucun chiffre, donc pas de note.`, en: `${id} gives no figures, so it has no note.` },
  }),
  format: (file: string): Failure => ({
    code: 'no_note',
    text: inBoth(
      (language) =>
        quoted(file, language) + { fr: ' doit finir par .docx ou .xlsx.', en: ' must end in .docx or .xlsx.' }[language],
    ),
  }),
}
