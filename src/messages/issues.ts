/** What is wrong with one value of a YAML file: beside a form's field as it is, and in a report behind its file and line. */
import { closest } from 'fastest-levenshtein'
import type { Complaint } from '../model/values/issue.ts'
import { parseDecimal } from '../model/values/values.ts'
import type { Language, Text } from '../model/text.ts'
import { formatNumber, inBoth, quoted } from './format.ts'

const shapeNames = {
  value: { fr: 'une valeur simple', en: 'a single value' },
  list: { fr: 'une liste', en: 'a list' },
  map: { fr: 'des clés avec leurs valeurs', en: 'keys with their values' },
}

export const noBreakSpace: Text = {
  fr: 'Cette ligne contient une espace insécable, comme en ajoutent les traitements de texte. Remplacez-la par une espace ordinaire.',
  en: 'This line holds a no-break space, such as word processors add. Replace it with a plain space.',
}

function word(complaint: Complaint, language: Language): string {
  const say = (fr: string, en: string): string => (language === 'fr' ? fr : en)
  const value = 'value' in complaint ? quoted(complaint.value, language) : ''
  switch (complaint.code) {
    case 'required':
      return say('Cette valeur est obligatoire.', 'This value is required.')
    case 'no_value':
      return say(
        'Cette clé n’a pas de valeur : donnez-lui-en une, ou retirez-la si elle est facultative.',
        'This key has no value: give it one, or remove it if it is optional.',
      )
    case 'empty':
      return say('Cette liste est vide : remplissez-la ou retirez-la.', 'This is empty: fill it in or remove it.')
    case 'not_a_reference':
      return say(
        'Citez la norme, le texte ou le contrôle sur lequel repose le scénario, par exemple « IAS 19 §67 ».',
        'Cite the standard, law or control that the scenario rests on, such as “IAS 19 §67”.',
      )
    case 'placeholder':
      return say(
        'Ce texte ne dit rien. Indiquez d’où viennent les chiffres, ou comment ils ont été établis.',
        'This text says nothing. State where the figures come from, or how they were worked out.',
      )
    case 'pins_no_figure':
      return say(
        'Un oracle doit fixer au moins un chiffre, par equals ou close_to : des bornes seules ne prouvent rien.',
        'An oracle must pin at least one figure, with equals or close_to: limits alone prove nothing.',
      )
    case 'no_total':
      return say(
        'Rapprochez au moins un total calculé, tel que totals.dbo. Pour des chiffres par salarié, employez compare.',
        'Compare at least one total that is worked out, such as totals.dbo. For employees’ figures, use compare.',
      )
    case 'no_amount':
      return say(
        'Rapprochez au moins un montant calculé, tel que l’engagement (dbo) : âges, effectifs et salaires ne confirment pas une évaluation.',
        'Compare at least one amount that is worked out, such as the obligation (dbo): ages, headcounts and salaries confirm no valuation.',
      )
    case 'no_tolerance':
      return say(
        'Indiquez une tolérance, absolue (abs) ou relative (rel) : aucune n’est implicite.',
        'State a tolerance, absolute (abs) or relative (rel): none is implied.',
      )
    case 'no_expectation':
      return say(
        'Un scénario green doit attendre quelque chose : un golden, des assertions, une comparaison (compare) ou les totaux d’un tiers (reported).',
        'A green scenario must expect something: a golden, assertions, a comparison (compare) or someone else’s totals (reported).',
      )
    case 'red_without_anomaly':
      return say(
        'Un scénario red doit nommer l’anomalie qui motive le refus (anomalies).',
        'A red scenario must name the anomaly for which it is refused (anomalies).',
      )
    case 'steps_fall':
      return say('Les paliers ne peuvent pas baisser quand l’ancienneté augmente.', 'Steps cannot fall as service grows.')
    case 'formula_needs_bands':
      return say(
        'L’attribution « formula » ne vaut que pour des tranches simples : avec steps, best_of, sum_of ou min_months, elle enfreindrait IAS 19 §72.',
        'The “formula” attribution is for plain bands only: with steps, best_of, sum_of or min_months it would breach IAS 19 §72.',
      )
    case 'limits_crossed':
      return say('Le minimum dépasse le maximum.', 'The lower limit is above the upper one.')
    case 'restate_entities':
      return say(
        'Des entités ont leurs propres conditions à l’ouverture. Redonnez entities à la clôture (entities: {} pour aucune), pour que celles de l’an dernier ne soient pas reconduites à votre insu.',
        'Some entities have terms of their own at opening. Restate entities at closing (entities: {} for none), so that last year’s do not carry over unseen.',
      )
    case 'dates_out_of_order':
      return say('Cette date doit suivre celle de la photo précédente.', 'This date must come after that of the photo before.')
    case 'two_photos':
      return say('Il faut au moins deux photos.', 'At least two photos are needed.')
    case 'two_limits':
      return say('Donnez deux bornes, comme [10, 20].', 'Give two limits, as in [10, 20].')
    case 'no_change':
      return say('Cette correction ne donne aucune nouvelle valeur.', 'This correction gives no new value.')
    case 'unknown_key': {
      if (/[\u00a0\u202f]/.test(complaint.key)) return noBreakSpace[language]
      if (complaint.key === '<<') {
        return say(
          'La fusion par « << » n’est pas lue : écrivez toutes les clés, ou reprenez un bloc entier par son alias.',
          'Merging with “<<” is not read: write every key, or repeat a whole block by its alias.',
        )
      }
      const [key, nearest] = [complaint.key, closest(complaint.key.slice(0, 60), complaint.known)].map((name) =>
        quoted(name, language),
      )
      return say(`Clé inconnue ${key}. La plus proche est ${nearest}.`, `Unknown key ${key}. The nearest is ${nearest}.`)
    }
    case 'unknown_value': {
      const nearest = quoted(closest(complaint.value.slice(0, 60), complaint.known), language)
      const known = complaint.known.join(', ')
      return complaint.known.length > 8
        ? say(`Valeur inconnue ${value}. La plus proche est ${nearest}.`, `Unknown value ${value}. The nearest is ${nearest}.`)
        : say(`Valeur inconnue ${value}. Choisissez parmi : ${known}.`, `Unknown value ${value}. Choose from: ${known}.`)
    }
    case 'wrong_shape': {
      const shapes = complaint.expected.map((shape) => shapeNames[shape][language]).join(say(' ou ', ' or '))
      return say(`Il faut ici ${shapes}.`, `This must be ${shapes}.`)
    }
    case 'not_a_number':
      return say(`${value} n’est pas un nombre.`, `${value} is not a number.`)
    case 'not_a_whole_number':
      return say(`${value} n’est pas un nombre entier.`, `${value} is not a whole number.`)
    case 'not_a_rate':
      return say(
        `${value} n’est pas un taux. Écrivez par exemple 6,5 % ou 0.065.`,
        `${value} is not a rate. Write it as 6.5% or 0.065.`,
      )
    case 'not_a_date':
      return say(
        `${value} n’est pas une date. Écrivez par exemple 31/12/2025 ou 2025-12-31.`,
        `${value} is not a date. Write it as 2025-12-31 or 31/12/2025.`,
      )
    case 'not_an_id':
      return say(
        `${value} ne peut pas servir d’identifiant : 100 lettres, chiffres, « - », « _ » ou « . » au plus, avec une lettre ou un chiffre en tête.`,
        `${value} cannot be an id: use up to 100 letters, digits, “-”, “_” or “.”, starting with a letter or a digit.`,
      )
    case 'bare_rate':
      return say(
        `${value} sans signe % se lirait cent fois trop grand. Vouliez-vous dire ${complaint.value}% ?`,
        `${value} without a % sign would be read a hundred times too large. Did you mean ${complaint.value}%?`,
      )
    case 'rate_needs_sign': {
      const percent = Number((parseDecimal(complaint.value) * 100).toPrecision(12))
      return say(
        `${value} sans signe % se lit de deux façons. Écrivez ${complaint.value}% pour un taux faible, ou ${formatNumber(percent, 'fr', 10)}% si le taux est bien si élevé.`,
        `${value} without a % sign reads two ways. Write ${complaint.value}% for a small rate, or ${percent}% if it really is that high.`,
      )
    }
    case 'factor_too_large':
      return say(
        `${value} multiplierait le barème par plus de 10. Vouliez-vous dire ${complaint.value}% ? Sinon, portez ce multiple dans le barème lui-même.`,
        `${value} would multiply the scale by more than 10. Did you mean ${complaint.value}%? If not, put that multiple in the scale itself.`,
      )
    case 'award_too_large':
      return say(
        `${value} se lirait en mois de salaire. Pour un montant, indiquez un forfait (unit) et donnez ici ses multiples.`,
        `${value} would be read as months of salary. For a sum of money, state a fixed sum (unit) and give its multiples here.`,
      )
    case 'not_an_amount':
      return say(
        `${value} est un pourcentage, là où il faut un montant.`,
        `${value} is a percentage, where a sum of money is needed.`,
      )
    case 'ambiguous_amount': {
      const [whole, decimal] = [complaint.value.replace(/[.,]/, ''), `${complaint.value}0`]
      return say(
        `${value} se lit de deux façons. Écrivez ${whole}, ou ${decimal} s’il s’agit de décimales.`,
        `${value} reads two ways. Write ${whole}, or ${decimal} if those are decimals.`,
      )
    }
    case 'not_above_zero':
      return say('Cette valeur doit être supérieure à zéro.', 'This value must be above zero.')
    case 'ambiguous_number': {
      const [whole, decimal] = [complaint.value.replace(',', ''), complaint.value.replace(',', '.')]
      return say(
        `${value} se lit de deux façons. Écrivez ${decimal} ou ${whole}.`,
        `${value} reads two ways. Write ${whole} or ${decimal}.`,
      )
    }
    case 'duplicate':
      return say(`${value} figure deux fois.`, `${value} is given twice.`)
    case 'range_as_key':
      return say(
        `${value} est une tranche. N’en donnez que le début (premier âge, première ancienneté) : 26 pour « 26-45 ans ». Sa valeur vaut jusqu’à la clé suivante.`,
        `${value} is a band. Give only where it starts (its first age, or first year of service): 26 for “26-45”. Its value holds up to the next key.`,
      )
    case 'first_slice':
      return say(
        `La première tranche doit commencer à 0, et non à ${value}. Une clé est le salaire annuel à partir duquel son taux s’applique, et non son plafond.`,
        `The first slice must start at 0, not at ${value}. A key is the annual salary from which its rate applies, not its ceiling.`,
      )
    case 'first_band':
      return say(
        `La première tranche doit être 0, et non ${value}. Une clé est l’ancienneté déjà acquise : « de la 1re à la 5e année » est la tranche 0, « de la 6e à la 10e » la tranche 5.`,
        `The first band must be 0, not ${value}. A key is the service already completed: “from the 1st to the 5th year” is band 0, “from the 6th to the 10th” is band 5.`,
      )
    case 'band_too_large':
      return say(
        `${value} se lirait en mois de salaire par année d’ancienneté, soit plus d’un an de salaire. Vouliez-vous dire ${complaint.value}% d’un mois ?`,
        `${value} would be read as months of salary for each year of service, which is over a year’s pay. Did you mean ${complaint.value}% of a month?`,
      )
    case 'not_a_path':
      return say(`${value} n’est pas un chemin tel que totals.dbo.`, `${value} is not a path such as totals.dbo.`)
    case 'out_of_range':
      return say(
        `${value} doit être compris entre ${complaint.low} et ${complaint.high}.`,
        `${value} must lie between ${complaint.low} and ${complaint.high}.`,
      )
    case 'one_of':
      return say(
        `Donnez une et une seule de ces clés : ${complaint.keys.join(', ')}.`,
        `Give exactly one of: ${complaint.keys.join(', ')}.`,
      )
    case 'not_here':
      return say(
        `La clé ${complaint.key} n’a pas sa place avec « ${complaint.context} » : retirez-la.`,
        `The key ${complaint.key} has no place with “${complaint.context}”: remove it.`,
      )
    case 'too_many': {
      const limit = formatNumber(complaint.limit, language)
      return say(`Cette liste dépasse la limite de ${limit} éléments.`, `This list is past the limit of ${limit} entries.`)
    }
    case 'newer_format':
      return say(
        `Le format ${complaint.value} vient d’une version plus récente d’Etalon : installez-la pour l’ouvrir.`,
        `Format ${complaint.value} comes from a later version of Etalon: install that to open it.`,
      )
  }
}

export function wordIssue(complaint: Complaint): Text {
  return inBoth((language) => word(complaint, language))
}
