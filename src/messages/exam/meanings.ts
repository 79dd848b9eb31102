/** What each figure that an exam may ask for is. The symbols are those of its Method sheet. */
import type { experienceFields, valuationFields, waterfallFields } from '../../model/results/fields.ts'
import type { Pipeline } from '../../model/pipelines.ts'
import type { Headcounts } from '../../model/results/result.ts'
import type { Text } from '../../model/text.ts'

const t = (fr: string, en: string): Text => ({ fr, en })

const age = t(
  'l’âge x à la date d’évaluation, en années, après son arrondi.',
  'the age x at the valuation date, in years, after its rounding.',
)

const valuation: Record<keyof typeof valuationFields, Text> = {
  headcount: t('le nombre de salariés évalués.', 'the number of employees valued.'),
  payroll: t(
    '12 fois la somme des salaires mensuels, sans charges.',
    '12 times the sum of the monthly salaries, without charges.',
  ),
  age,
  service: t(
    'l’ancienneté s à la date d’évaluation, en années, après son arrondi.',
    'the service s at the valuation date, in years, after its rounding.',
  ),
  pvfb: t(
    'la somme des valeurs actuelles de toutes les sorties, acquises ou non.',
    'the sum of the present values of all exits, earned or not.',
  ),
  dbo: t(
    'la somme, sur toutes les sorties, de la valeur actuelle × la part acquise à la date d’évaluation.',
    'the sum, over all exits, of the present value × the share earned at the valuation date.',
  ),
  service_cost: t(
    'le coût des droits acquis dans l’année à venir, à la date que fixe la convention.',
    'the cost of what is earned in the coming year, at the date that the convention sets.',
  ),
  interest_cost: t(
    'les intérêts de l’année à venir sur l’engagement, selon la convention.',
    'the coming year’s interest on the obligation, by the convention.',
  ),
  expected_payments: t(
    'les prestations probables de l’année à venir, charges comprises, non actualisées.',
    'the probable payments of the coming year, with charges, not discounted.',
  ),
  duration: t(
    'la moyenne des dates t des sorties, en années, pondérée par leur part de l’engagement.',
    'the mean of the exits’ times t, in years, weighted by their part of the obligation.',
  ),
}

const waterfall: Record<keyof typeof waterfallFields, Text> = {
  age: t('le dernier âge auquel le salarié est évalué.', 'the latest age at which the employee is valued.'),
  opening: t(
    'l’engagement des salariés d’ouverture, aux hypothèses et au régime d’ouverture.',
    'the obligation for the opening employees, on the opening assumptions and plan.',
  ),
  method_change: t(
    'l’engagement d’ouverture retraité, moins l’engagement d’ouverture.',
    'the restated opening obligation, less the opening obligation.',
  ),
  service_cost: t('celui des salariés d’ouverture sur la période τ.', 'that of the opening employees over the period τ.'),
  interest_cost: t('celui des salariés d’ouverture sur la période τ.', 'that of the opening employees over the period τ.'),
  benefits_paid: t('− versé\u00a0: un montant négatif, charges comprises.', '− paid: a negative amount, with charges.'),
  experience_stayers: t('A − attendu, pour ceux qui gardent leur ancienneté.', 'A − expected, for those who keep their service.'),
  experience_leavers: t(
    '− attendu, pour ceux qui sortent ou perdent leur ancienneté.',
    '− expected, for those who leave or lose their service.',
  ),
  curtailments: t(
    '− attendu, pour ceux qui sortent dans une restructuration.',
    '− expected, for those who leave in a curtailment.',
  ),
  disposals: t(
    '− attendu, pour ceux qui partent avec une activité cédée.',
    '− expected, for those who go with a business that is sold.',
  ),
  transfers_out: t(
    '− A, dans l’entité quittée, pour un transfert avec ancienneté.',
    '− A, in the entity left, for a transfer that keeps its service.',
  ),
  transfers_in: t(
    'A, dans l’entité d’accueil, pour un transfert avec ancienneté.',
    'A, in the entity joined, for a transfer that keeps its service.',
  ),
  acquisitions: t(
    'A des salariés acquis, moins ce qui va aux nouveaux entrants.',
    'A for acquired employees, less what goes to new entrants.',
  ),
  new_entrants: t(
    'A, pour ceux qui entrent ou repartent sans ancienneté.',
    'A, for those who join or start again without their service.',
  ),
  demographic: t('D − A.', 'D − A.'),
  financial: t('F − D.', 'F − D.'),
  past_service_cost: t('C − F.', 'C − F.'),
  closing: t(
    'C\u00a0: les salariés de clôture, aux hypothèses et au régime de clôture.',
    'C: the closing employees, on the closing assumptions and plan.',
  ),
  unexplained: t(
    'l’engagement de clôture, moins celui d’ouverture et toutes les lignes de la variation.',
    'the closing obligation, less the opening one and every line between them.',
  ),
  profit_or_loss: t(
    'coût des services + coût financier + nouveaux entrants + services passés + réductions − produit d’intérêts. Une charge est positive.',
    'service cost + interest cost + new entrants + past service cost + curtailments − interest income. A cost is positive.',
  ),
  remeasurements: t(
    'les deux écarts d’expérience + hypothèses démographiques + financières − rendement des actifs. Une perte est positive.',
    'both experience lines + demographic + financial assumptions − return on assets. A loss is positive.',
  ),
  paid_outside_plan: t(
    'les versements laissés hors de la variation, charges comprises, en positif.',
    'the payments left out of the reconciliation, with charges, as a positive amount.',
  ),
  assets_opening: t('ceux du relevé, dans la monnaie des réponses.', 'those of the statement, in the currency of the answers.'),
  interest_income: t(
    'i × τ × (actifs d’ouverture + (cotisations − prestations du fonds) / 2), où i est le taux d’actualisation d’ouverture, lu à la duration.',
    'i × τ × (opening assets + (contributions − benefits from assets) / 2), where i is the opening discount rate, read at the duration.',
  ),
  contributions: t('celles du relevé, dans la monnaie des réponses.', 'those of the statement, in the currency of the answers.'),
  paid_from_assets: t('celles du relevé, en négatif.', 'those of the statement, as a negative amount.'),
  return_on_assets: t(
    'actifs de clôture − d’ouverture − cotisations + prestations du fonds − produit d’intérêts.',
    'closing assets − opening assets − contributions + benefits from assets − interest income.',
  ),
  assets_closing: t('ceux du relevé, dans la monnaie des réponses.', 'those of the statement, in the currency of the answers.'),
  net_opening: t('l’engagement moins les actifs, à l’ouverture.', 'the obligation less the assets, at the opening.'),
  net_closing: t('l’engagement moins les actifs, à la clôture.', 'the obligation less the assets, at the closing.'),
}

const expectedExits = t(
  'la somme, sur la période, des probabilités de cette sortie pour les salariés d’ouverture, aux hypothèses d’ouverture. Un pas qui la dépasse compte au prorata.',
  'the sum, over the period, of the opening employees’ probabilities of that exit, on the opening assumptions. A step that outlasts it counts pro rata.',
)
const observedExits = t(
  'leur nombre parmi les salariés d’ouverture, hors restructurations et cessions.',
  'their number among the opening employees, curtailments and disposals apart.',
)

const experience: Record<keyof typeof experienceFields, Text> = {
  headcount: t('le nombre de salariés d’ouverture.', 'the number of opening employees.'),
  expected_deaths: expectedExits,
  deaths: observedExits,
  expected_departures: expectedExits,
  departures: observedExits,
  expected_retirements: expectedExits,
  retirements: observedExits,
  expected_raise: t(
    'la hausse du total des salaires de ceux qui gardent leur ancienneté, selon les hypothèses d’ouverture, en % (ou 0,03).',
    'the rise in the total salary of those who keep their service, on the opening assumptions, as a % (or 0.03).',
  ),
  raise: t(
    'la hausse constatée du total des salaires de ceux qui gardent leur ancienneté, en % (ou 0,03).',
    'the actual rise in the total salary of those who keep their service, as a % (or 0.03).',
  ),
}

const headcounts: Record<keyof Headcounts, Text> = {
  opening: t('le nombre de salariés au début de la période.', 'the number of employees when the period starts.'),
  hires: t('le nombre d’embauches et de réembauches.', 'the number of hires and rehires.'),
  exits: t('le nombre de sorties, y compris celles des réembauchés.', 'the number of exits, those of the rehired included.'),
  transfers_in: t('le nombre de salariés venus d’une autre entité.', 'the number of employees who came from another entity.'),
  transfers_out: t('le nombre de salariés partis dans une autre entité.', 'the number of employees who went to another entity.'),
  closing: t('le nombre de salariés à la fin de la période.', 'the number of employees when the period ends.'),
}

/** By a key that stands anywhere in a path, and changes what its figure is about. */
const settings: Record<string, Text> = {
  cash_flows: t(
    'les prestations probables de l’année de ce rang, charges comprises, non actualisées. L’année 1 va jusqu’à t = 1 inclus. Leur nombre va jusqu’à l’année du dernier départ.',
    'the probable payments of the year of that rank, with charges, not discounted. Year 1 runs up to and including t = 1. Their count runs to the year of the last retirement.',
  ),
  maturities: t(
    'les prestations probables de ces années, non actualisées, vues de la clôture.',
    'the probable payments of those years, not discounted, as seen from the closing.',
  ),
  sensitivities: t(
    'l’engagement total, recalculé en entier avec ce seul changement, de l’ampleur donnée plus bas.',
    'the total obligation, worked out again in full with that one change, of the size given below.',
  ),
  outlook: t(
    'les chiffres de l’évaluation de clôture, pour l’année qui la suit.',
    'the figures of the closing valuation, for the year after it.',
  ),
  by_age: t(
    'la tranche de dix ans qui commence à cet âge, à l’ouverture.',
    'the ten-year band that starts at that age, at the opening.',
  ),
  periods: t(
    'la période 1 va du premier effectif daté au deuxième, et ainsi de suite.',
    'period 1 runs from the first dated list to the second, and so on.',
  ),
  events: t(
    'ce qui arrive au salarié, dans l’ordre. La nature est Embauche, Sortie, Transfert ou Réembauche\u00a0; «\u00a0de\u00a0» et «\u00a0à\u00a0» sont des entités. Écrivez «\u00a0aucun\u00a0» où il n’y a ni date ni entité.',
    'what happens to the employee, in order. The kind is Hire, Exit, Transfer or Rehire; “from” and “to” are entities. Write “none” where there is no date or no entity.',
  ),
  classification: t(
    'écrivez method (méthode), plan (régime), demographic (hypothèse), awards (médailles), excluded (hors variation) ou benefits (prestations).',
    'write method, plan, demographic, awards, excluded or benefits.',
  ),
}

function fieldsAt(pipeline: Pipeline, [group]: string[]): Record<string, Text> {
  if (group === 'periods') return headcounts
  if (group === 'experience') return experience
  return pipeline === 'waterfall' && group !== 'outlook' && group !== 'sensitivities' ? waterfall : valuation
}

/** Each with the path that names it. */
export function meaningsOf(pipeline: Pipeline, path: string[]): [path: string[], meaning: Text][] {
  const [fields, field] = [fieldsAt(pipeline, path), path.at(-1)!]
  const keys = path[0] === 'employees' ? [path[2]] : path[0] === 'experience' ? [path[1]] : [path[0]]
  const about = keys.filter((key) => Object.hasOwn(settings, key)).map((key): [string[], Text] => [[key], settings[key]])
  return Object.hasOwn(fields, field) ? [...about, [path[0] === 'periods' ? ['periods', field] : [field], fields[field]]] : about
}
