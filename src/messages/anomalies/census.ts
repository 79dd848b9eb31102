/** The messages of the anomalies of one census. */
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import { subjectOf, type AcknowledgeableCode, type censusAnomalies } from '../../model/results/anomaly.ts'
import type { Cause } from '../../model/terms/terms.ts'
import type { Sensitivity } from '../../model/results/result.ts'
import type { Text } from '../../model/text.ts'
import { wordValue } from '../values.ts'
import { fieldName, type Phrases, type Wording } from './phrases.ts'
import { counted, quoted } from '../format.ts'
import { sensitivityNames } from '../keys/sensitivities.ts'
import { causeNames } from '../terms.ts'

const lackingTerms: Record<string, Text> = {
  basis: { fr: 'pas de base d’hypothèses (basis)', en: 'no basis' },
  plan: { fr: 'pas de régime (plan)', en: 'no plan' },
  both: { fr: 'ni base d’hypothèses (basis) ni régime (plan)', en: 'no basis and no plan' },
}

const activityRate = {
  fr: 'Écrivez un taux supérieur à 0 et d’au plus 100\u00a0%, comme 80\u00a0%',
  en: 'Write a rate above 0 and no more than 100%, such as 80%',
}

const expectedForms: Record<string, Text> = {
  sex: { fr: 'Écrivez M ou F, ou déclarez ce code sous values', en: 'Write M or F, or declare that code under values' },
  kind: {
    fr: 'Écrivez embauche, transfert, retraite, décès ou démission, ou déclarez ce code sous values',
    en: 'Write hire, transfer, retirement, death or withdrawal, or declare that code under values',
  },
  portable: { fr: 'Écrivez oui ou non', en: 'Write yes or no' },
  date: { fr: 'Écrivez une date du calendrier, comme 31/12/2025', en: 'Write a date of the calendar, such as 2025-12-31' },
  paid: { fr: 'Écrivez le montant versé, sans signe moins', en: 'Write the amount paid, with no minus sign' },
  activity_rate: activityRate,
  career_activity_rate: activityRate,
  retirement_age: { fr: 'Écrivez-le en années, comme 62,5', en: 'Write it in years, such as 62.5' },
  other: { fr: 'Corrigez cette cellule', en: 'Correct that cell' },
}

function expectedForm({ details, language }: Phrases): string {
  const field = String(details.field)
  return (expectedForms[field.endsWith('_date') ? 'date' : field === 'charges_paid' ? 'paid' : field] ?? expectedForms.other)[
    language
  ]
}

function purpose({ details, language }: Phrases): string {
  if (details.purpose === undefined) return ''
  const sensitivity = sensitivityNames[details.purpose as Sensitivity]?.[language]
  if (language === 'fr')
    return sensitivity ? ` pour la sensibilité « ${sensitivity} »` : ' pour réévaluer la clôture sur les hypothèses d’ouverture'
  return sensitivity ? ` for the sensitivity “${sensitivity}”` : ' to revalue the closing on the opening assumptions'
}

const causeOf = ({ details, language }: Phrases): string => causeNames[details.cause as Cause][language].toLowerCase()

function corrections({ details, language }: Phrases): string {
  const fields = Object.keys(details).flatMap((key) => (key.startsWith('after.') ? key.slice('after.'.length) : []))
  // English keeps a value as it is typed in the settings, which is how `must_mention` names it.
  const value = (side: string, field: string): string => {
    const typed = String(details[`${side}.${field}`])
    if (typed === '') return { fr: 'vide', en: 'empty' }[language]
    return quoted(language === 'fr' ? wordValue(field, typed, language) : typed, language)
  }
  return fields.map((field) => `${fieldName(field, language)} ${value('before', field)} → ${value('after', field)}`).join(', ')
}

const employees = ({ details, language }: Phrases): string =>
  counted(Number(details.headcount), language, { fr: 'salarié', en: 'employee' }[language])

const ofEntity = ({ details, language, name }: Phrases): string =>
  details.entity === ONLY_ENTITY ? '' : ` ${{ fr: 'de', en: 'of' }[language]} ${name('entity')}`

const termsName = ({ details, language }: Phrases): string =>
  (details.terms === 'basis' ? { fr: 'la base d’hypothèses', en: 'the basis' } : { fr: 'le régime', en: 'the plan' })[language]

/** Names stand as JSON strings, which YAML reads whatever they hold. */
const sameCategory = ({ details }: Phrases): string =>
  `values: {category: {${JSON.stringify(details.category)}: ${JSON.stringify(details.key)}}}`

function acknowledgement({ details, language }: Phrases, code: AcknowledgeableCode): string {
  const subject = subjectOf(code)
  const named = details[subject] === ONLY_ENTITY ? '' : `${subject}: ${JSON.stringify(details[subject])}, `
  const lead = { fr: 'justifiez l’anomalie dans les entrées du scénario :', en: 'acknowledge it in the scenario’s inputs:' }[
    language
  ]
  return `${lead} acknowledge: [{code: ${code}, ${named}reason: …}]`
}

export const censusWordings: Record<keyof typeof censusAnomalies, Wording> = {
  missing_value: {
    fr: (p) =>
      `${p.who} : le champ « ${p.field} » est vide, et le calcul en a besoin. Renseignez-le, ou excluez la ligne en donnant le motif.`,
    en: (p) => `${p.who}: the ${p.field} is empty, and the calculation needs it. Fill it in, or exclude the row with a reason.`,
  },
  invalid_value: {
    fr: (p) => `${p.who} : ${p.name('value')} n’est pas une valeur valide pour le champ « ${p.field} ». ${expectedForm(p)}.`,
    en: (p) => `${p.who}: ${p.name('value')} is not a valid ${p.field}. ${expectedForm(p)}.`,
  },
  empty_census: {
    fr: (p) =>
      `${p.who} : aucun salarié n’est présent au ${p.day('date')}. Vérifiez le fichier, la feuille lue et la date de la photo.`,
    en: (p) =>
      `${p.who}: no employee is in service at ${p.day('date')}. Check the file, the sheet that is read and the photo’s date.`,
  },
  duplicate_id: {
    fr: (p) =>
      `${p.who} : ce matricule figure déjà dans la même entité (${p.other}), et compterait deux fois. Supprimez le doublon, ou donnez à chacun son matricule.`,
    en: (p) =>
      `${p.who}: this id already stands in the same entity (${p.other}), and would count twice. Remove the duplicate, or give each person their own id.`,
  },
  in_two_entities: {
    fr: (p) =>
      `${p.who} : ce matricule figure à la fois dans ${p.name('entity')} et dans ${p.name('otherEntity')} (${p.other}). S’il s’agit d’un transfert, datez la sortie de l’entité quittée ; si chaque entité numérote ses salariés, joignez l’entité au matricule (ids: entity, ou columns).`,
    en: (p) =>
      `${p.who}: this id stands in both ${p.name('entity')} and ${p.name('otherEntity')} (${p.other}). For a transfer, give an exit date in the entity left; if each entity numbers its own people, join the entity to the id (ids: entity, or columns).`,
  },
  hired_too_young: {
    fr: (p) =>
      `${p.who} : la ${p.field}, le ${p.day('value')}, précède son 14e anniversaire (naissance le ${p.day('birth')}). Corrigez l’une des deux dates.`,
    en: (p) =>
      `${p.who}: the ${p.field}, ${p.day('value')}, is before their 14th birthday (born ${p.day('birth')}). Correct one of the two dates.`,
  },
  hired_after_date: {
    fr: (p) =>
      `${p.who} : la ${p.field}, le ${p.day('value')}, est postérieure à la photo du ${p.day('date')}. Corrigez-la, ou excluez la ligne si le salarié n’était pas encore entré.`,
    en: (p) =>
      `${p.who}: the ${p.field}, ${p.day('value')}, is after the photo of ${p.day('date')}. Correct it, or exclude the row if they had not yet joined.`,
  },
  salary_not_positive: {
    fr: (p) =>
      `${p.who} : le ${p.field} vaut ${p.number('value')}, alors qu’il doit être positif. Donnez le salaire de référence, même si le contrat est suspendu.`,
    en: (p) =>
      `${p.who}: the ${p.field} is ${p.number('value')}, and must be above zero. Give the reference salary, even for someone on unpaid leave.`,
  },
  implausible_age: {
    fr: (p) =>
      `${p.who} : une naissance le ${p.day('value')} donne un âge de ${p.age('age')} ans. C’est sans doute une date par défaut : donnez la vraie date de naissance.`,
    en: (p) =>
      `${p.who}: a birth on ${p.day('value')} gives an age of ${p.age('age')}. It is probably a placeholder: give the real birth date.`,
  },
  age_outside_table: {
    fr: (p) =>
      `${p.who} : la projection a besoin de l’âge ${p.age('age')}${purpose(p)}, or la table de mortalité ${p.name('table')} va de ${p.number('first')} à ${p.number('last')} ans. Complétez la table, ou revoyez son décalage (shift).`,
    en: (p) =>
      `${p.who}: the projection needs age ${p.age('age')}${purpose(p)}, but the mortality table ${p.name('table')} runs from ${p.number('first')} to ${p.number('last')}. Extend the table, or review its shift.`,
  },
  unknown_entity: {
    fr: (p) =>
      `${p.who} : l’entité ${p.name('entity')} (${counted(Number(p.details.headcount), 'fr', 'salarié')}) n’a ${lackingTerms[p.details.terms].fr} au ${p.day('date')}. Complétez entities ou les clés générales, ou corrigez le nom de l’entité.`,
    en: (p) =>
      `${p.who}: the entity ${p.name('entity')} (${counted(Number(p.details.headcount), 'en', 'employee')}) has ${lackingTerms[p.details.terms].en} at ${p.day('date')}. Add to entities or to the general keys, or correct the entity’s name.`,
  },
  exit_before_hire: {
    fr: (p) =>
      `${p.who} : la sortie du ${p.day('value')} précède l’embauche du ${p.day('hire')}. Corrigez l’une des deux dates, ou effacez la sortie si elle concerne un contrat antérieur.`,
    en: (p) =>
      `${p.who}: the exit on ${p.day('value')} is before the hire on ${p.day('hire')}. Correct one of the two dates, or clear the exit if it belongs to an earlier contract.`,
  },
  mixed_currencies: {
    fr: (p) => [
      `${p.who} : après conversion, le salaire mensuel médian est de ${p.number('salary')} dans ${p.name('entity')} et de ${p.number('otherSalary')} dans ${p.name('otherEntity')}, soit plus de 50 fois plus.`,
      `Un taux de change manque sans doute, ou est inversé : sous entities, exchange_rate est la valeur d’une unité de la devise de l’entité dans celle des résultats. Si l’écart est réel, ${acknowledgement(p, 'mixed_currencies')}.`,
    ],
    en: (p) => [
      `${p.who}: after conversion, the median monthly salary is ${p.number('salary')} in ${p.name('entity')} and ${p.number('otherSalary')} in ${p.name('otherEntity')}, over 50 times as much.`,
      `An exchange rate is probably missing, or inverted: under entities, exchange_rate is what one unit of the entity’s currency is worth in that of the results. If the gap is real, ${acknowledgement(p, 'mixed_currencies')}.`,
    ],
  },
  category_missing: {
    fr: (p) => [
      `${p.who} : la catégorie manque pour ${employees(p)}${ofEntity(p)}, alors que ${termsName(p)} traite à part la catégorie ${p.name('key')}.`,
      `Renseignez-la, ou désignez sa colonne dans les réglages du fichier (columns). Si les conditions générales s’appliquent à qui n’en a pas, ${acknowledgement(p, 'category_missing')}.`,
    ],
    en: (p) => [
      `${p.who}: the category is missing for ${employees(p)}${ofEntity(p)}, though ${termsName(p)} sets the category ${p.name('key')} apart.`,
      `Fill it in, or name its column in the file’s settings (columns). If the general terms apply to those who have none, ${acknowledgement(p, 'category_missing')}.`,
    ],
  },
  category_near_miss: {
    fr: (p) => [
      `${p.who} : la catégorie ${p.name('category')} (${employees(p)}) ressemble à ${p.name('key')}, que ${termsName(p)} traite à part.`,
      `Si c’est la même, corrigez-la, ou écrivez ${sameCategory(p)} dans les réglages du fichier. Si les conditions générales s’y appliquent, ${acknowledgement(p, 'category_near_miss')}.`,
    ],
    en: (p) => [
      `${p.who}: the category ${p.name('category')} (${employees(p)}) is close to ${p.name('key')}, which ${termsName(p)} sets apart.`,
      `If they are the same, correct it, or write ${sameCategory(p)} in the file’s settings. If the general terms apply to it, ${acknowledgement(p, 'category_near_miss')}.`,
    ],
  },
  salary_outlier: {
    fr: (p) =>
      `${p.who} : le salaire mensuel de ${p.number('salary')} est très éloigné des autres, dont la médiane est de ${p.number('median')} dans son entité. Il est évalué tel quel : vérifiez son unité, sa période et ses zéros.`,
    en: (p) =>
      `${p.who}: the monthly salary of ${p.number('salary')} is far from the others, whose median is ${p.number('median')} in its entity. It is valued as it stands: check its unit, its period and its zeros.`,
  },
  already_left: {
    fr: (p) =>
      `${p.who} : sa sortie date du ${p.day('exit')}, la ligne est donc écartée de la photo du ${p.day('date')}. Effacez cette date si le salarié est toujours présent.`,
    en: (p) =>
      `${p.who}: they left on ${p.day('exit')}, so the row is left out of the photo of ${p.day('date')}. Clear that date if they are still in service.`,
  },
  past_retirement_age: {
    fr: (p) =>
      `${p.who} : la retraite est prévue à ${p.number('retirement')} ans, et cet âge est déjà passé (${p.age('age')} ans à la date d’évaluation). ${'ageAtHire' in p.details ? `Il est même inférieur à l’âge à l’embauche (${p.age('ageAtHire')} ans). ` : ''}L’évaluation suppose un départ immédiat ; vérifiez la date de naissance et la catégorie.`,
    en: (p) =>
      `${p.who}: the retirement age of ${p.number('retirement')} has already passed (they are ${p.age('age')} at the valuation date). ${'ageAtHire' in p.details ? `It is even below their age at hire (${p.age('ageAtHire')}). ` : ''}They are valued as retiring at once; check the birth date and the category.`,
  },
  implausible_retirement: {
    fr: (p) =>
      `${p.who} : la retraite est prévue ${'date' in p.details ? `le ${p.day('date')}` : `à ${p.number('retirement')} ans`}, ${'hire' in p.details ? `avant l’embauche du ${p.day('hire')}, à ${p.age('ageAtHire')} ans` : 'au-delà de 100 ans'}. Corrigez cette cellule, ou videz-la pour retenir l’âge de la base.`,
    en: (p) =>
      `${p.who}: retirement is set ${'date' in p.details ? `on ${p.day('date')}` : `at the age of ${p.number('retirement')}`}, ${'hire' in p.details ? `before the hire on ${p.day('hire')}, at the age of ${p.age('ageAtHire')}` : 'beyond the age of 100'}. Correct that cell, or empty it to take the age from the basis.`,
  },
  vested_right_deferred: {
    fr: (p) =>
      `${p.who} toucherait ${p.number('vested')} mois de salaire en démissionnant aujourd’hui, et l’attribution ifric-2021 n’en rattache que ${p.number('earned')} aux services passés (${causeOf(p)}). La décision de l’IFRIC vise une indemnité qui se perd en cas de départ. Retenez l’attribution first-years, ou last-years pour garder ce calcul.`,
    en: (p) =>
      `${p.who} would be paid ${p.number('vested')} ${p.number('vested') === '1' ? 'month' : 'months'} of salary on resigning today, yet the ifric-2021 attribution gives only ${p.number('earned')} to past service (${causeOf(p)}). The IFRIC decision concerns a benefit that is lost on leaving. Use the first-years attribution, or last-years to keep this figure.`,
  },
  back_loaded: {
    fr: (p) =>
      `Dès ${p.number('from')} ans d’ancienneté, le barème (${causeOf(p)}) rapporte ${p.number('months')} mois par an, contre ${p.number('earlier')} plus tôt. Quand les dernières années rapportent nettement plus, IAS 19 §70 demande un rattachement linéaire plutôt que l’attribution formula.`,
    en: (p) =>
      `From ${p.number('from')} years of service, the scale (${causeOf(p)}) earns ${p.number('months')} months a year, against ${p.number('earlier')} earlier. Where later years earn materially more, IAS 19 §70 calls for a straight line rather than the formula attribution.`,
  },
  unused_category: {
    fr: (p) =>
      `La catégorie ${p.name('category')} ${p.details.terms === 'basis' ? 'de la base d’hypothèses' : 'du régime'} ne correspond à aucun salarié, et reste donc sans effet. Comparez son orthographe à celle des effectifs.`,
    en: (p) =>
      `The category ${p.name('category')} of the ${p.details.terms} matches no employee, and so has no effect. Compare its spelling with the census.`,
  },
  corrected: {
    fr: (p) => `${p.who} : la ligne est corrigée (${corrections(p)}).`,
    en: (p) => `${p.who}: the row is corrected (${corrections(p)}).`,
  },
  excluded: {
    fr: (p) => `${p.who} : la ligne est exclue du calcul.`,
    en: (p) => `${p.who}: the row is excluded from the calculation.`,
  },
}
