import type { Failure } from '../model/failure.ts'
import type { Fault } from '../model/results/fault.ts'
import type { Language, Text } from '../model/text.ts'
import { formatDay, formatNumber, inBoth, quoted } from './format.ts'

const ENTITIES_LISTED = 12

function wording(fault: Fault, language: Language): Text {
  const name = (value: string): string => quoted(value, language)
  const day = (value: string): string => formatDay(value, language)
  const rate = (value: number): string => formatNumber(value, language, 10)
  switch (fault.code) {
    case 'column_missing':
      return fault.field === 'sex'
        ? {
            fr: `${fault.file} n’a pas de colonne de sexe, alors que la mortalité ou l’âge de la retraite en dépend. Désignez-la dans ${fault.file}.yaml par columns: {sex: …}, ou retenez une seule table et un seul âge pour tous.`,
            en: `${fault.file} has no column for sex, yet mortality or the retirement age goes by sex. Name it in ${fault.file}.yaml with columns: {sex: …}, or use one table and one age for all.`,
          }
        : {
            fr: `${fault.file} n’a pas de colonne de salaire, et l’évaluation en a besoin. Désignez-la dans ${fault.file}.yaml par columns: {monthly_salary: …} ou columns: {annual_salary: …}.`,
            en: `${fault.file} has no salary column, and the valuation needs one. Name it in ${fault.file}.yaml with columns: {monthly_salary: …} or columns: {annual_salary: …}.`,
          }
    case 'column_not_found':
      return fault.key === 'part_time'
        ? {
            fr: `${fault.file} n’a pas de colonne de taux d’activité, alors que le régime suit le temps partiel sur la carrière. Désignez-la dans ${fault.file}.yaml par columns: {activity_rate: …}, ou retirez part_time du régime.`,
            en: `${fault.file} has no column for the rate of activity, yet the plan follows part time over the career. Name it in ${fault.file}.yaml with columns: {activity_rate: …}, or remove part_time from the plan.`,
          }
        : {
            fr: `${fault.file} n’a de colonne ni d’âge ni de date de retraite, alors que la base les prend dans le fichier. Désignez-en une dans ${fault.file}.yaml par columns: {retirement_age: …} ou columns: {retirement_date: …}, ou donnez l’âge dans la base.`,
            en: `${fault.file} has no column for a retirement age or date, yet the basis takes them from the census. Name one in ${fault.file}.yaml with columns: {retirement_age: …} or columns: {retirement_date: …}, or state the age in the basis.`,
          }
    case 'indexation_missing':
      return {
        fr: `La clé ${fault.key} fixe un montant, et la base d’hypothèses ne dit pas comment il évoluera. Ajoutez-y indexation : sa hausse annuelle, ou 0 s’il est figé.`,
        en: `The key ${fault.key} states a sum of money, and the basis does not say how it will grow. Add indexation to the basis: its yearly rise, or 0 if it is frozen.`,
      }
    case 'dismissal_rate_missing':
      return {
        fr: 'Le régime verse une indemnité de licenciement, et la base d’hypothèses n’a pas de taux de licenciement. Ajoutez-y dismissal, même nul ; turnover ne compte alors que les démissions.',
        en: 'The plan pays a dismissal benefit, and the basis has no rate of dismissal. Add dismissal to the basis, even as 0; turnover then counts resignations alone.',
      }
    case 'not_finite': {
      const whose = fault.employee === null ? null : name(fault.employee)
      return {
        fr: `Le calcul donne un montant qui n’est pas un nombre fini${whose ? ` pour le salarié ${whose}` : ''}. Vérifiez les salaires, les versements et les taux de change.`,
        en: `The calculation gives an amount that is not a finite number${whose ? ` for employee ${whose}` : ''}. Check the salaries, payments and exchange rates.`,
      }
    }
    case 'portable_service_missing':
      return {
        fr: `Le salarié ${name(fault.employee)} passe de ${name(fault.from)} à ${name(fault.to)}, et rien ne dit si son ancienneté est reprise. Indiquez portable_service: true ou false dans le scénario, ou renseignez la colonne portable de son mouvement.`,
        en: `Employee ${name(fault.employee)} moves from ${name(fault.from)} to ${name(fault.to)}, and nothing says whether their service goes with them. State portable_service: true or false in the scenario, or fill in the portable column of their movement.`,
      }
    case 'exchange_rate_changed':
      return {
        fr: `Le taux de change de ${name(fault.entity)} vaut ${rate(fault.opening)} à l’ouverture et ${rate(fault.closing)} à la clôture. Seules les parités fixes sont prises en charge : donnez le même exchange_rate aux deux dates.`,
        en: `The exchange rate of ${name(fault.entity)} is ${rate(fault.opening)} at the opening and ${rate(fault.closing)} at the closing. Only fixed rates are supported: give the same exchange_rate at both dates.`,
      }
    case 'awards_mixed':
      return {
        fr: 'Cette variation mêle des médailles du travail (awards) et des indemnités de fin de carrière (benefits), qui se comptabilisent différemment (IAS 19 §156). Faites une variation pour chacune.',
        en: 'This waterfall mixes long-service awards with end-of-service benefits, which are booked differently (IAS 19 §156). Make one waterfall for each.',
      }
    case 'assets_match_nobody':
    case 'entity_matches_nobody': {
      const key = fault.code === 'assets_match_nobody' ? 'assets' : 'entities'
      const known = fault.known.slice(0, ENTITIES_LISTED).map(name).join(', ') + (fault.known.length > ENTITIES_LISTED ? '…' : '')
      return {
        fr: `Aucun salarié n’appartient à l’entité ${name(fault.entity)} citée sous ${key}. Les effectifs portent sur ${known}. Corrigez ce nom, ou retirez-le.`,
        en: `No employee belongs to the entity ${name(fault.entity)} named under ${key}. The census holds ${known}. Correct that name, or remove it.`,
      }
    }
    case 'terms_reach_nobody':
      return {
        fr: `La clé générale ${fault.terms} au ${day(fault.date)} ne s’applique à personne, car chaque entité a la sienne. Retirez-la, ou retirez celle des entités qu’elle doit couvrir.`,
        en: `The general ${fault.terms} at ${day(fault.date)} applies to nobody, as every entity has its own. Remove it, or remove that of the entities it is meant for.`,
      }
    case 'too_few_photos':
      return {
        fr: 'Il faut au moins deux photos pour reconstituer des trajectoires. Ajoutez-en une sous photos.',
        en: 'Trajectories need at least two photos. Add one under photos.',
      }
    case 'photos_out_of_order':
      return {
        fr: `La photo du ${day(fault.second)} vient après celle du ${day(fault.first)} sans lui être postérieure. Donnez les photos de la plus ancienne à la plus récente, à des dates distinctes.`,
        en: `The photo of ${day(fault.second)} follows that of ${day(fault.first)} but is not later. Give the photos from oldest to newest, each with its own date.`,
      }
  }
}

export function wordFault(fault: Fault): Failure {
  const failure = { code: fault.code, text: inBoth((language) => wording(fault, language)[language]) }
  return 'file' in fault ? { ...failure, file: fault.file } : failure
}
