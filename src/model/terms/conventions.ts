/** The keys of a basis that are choices of method. `docs/method.md` gives the formula of each option. */
import { choice } from './key.ts'

const rounding = choice({
  exact: {
    name: { fr: 'Au jour près', en: 'To the day' },
    note: { fr: 'Sans arrondi.', en: 'Not rounded.' },
  },
  completed: {
    name: { fr: 'Années révolues', en: 'Completed years' },
    note: { fr: 'L’année en cours ne compte pas.', en: 'The year under way does not count.' },
  },
  nearest: {
    name: { fr: 'Année la plus proche', en: 'Nearest year' },
    note: { fr: 'L’année en cours compte dès six mois.', en: 'The year under way counts from six months on.' },
  },
})

export const conventionKeys = {
  age_rounding: {
    name: { fr: 'Arrondi de l’âge', en: 'Age rounding' },
    ...rounding,
    alwaysStored: true,
    convention: true,
    stage: 'employee',
    step: 'demographic',
  },
  service_rounding: {
    name: { fr: 'Arrondi de l’ancienneté', en: 'Service rounding' },
    ...rounding,
    alwaysStored: true,
    convention: true,
    stage: 'employee',
    step: 'demographic',
  },
  day_count: {
    name: { fr: 'Décompte du temps', en: 'Day count' },
    ...choice({
      months: {
        name: { fr: 'Mois civils', en: 'Calendar months' },
        note: {
          fr: 'L’âge et l’ancienneté se comptent en mois civils, le dernier au prorata de ses jours.',
          en: 'Age and service are counted in calendar months, the last in proportion to its days.',
        },
      },
      'days-365.25': {
        name: { fr: 'Jours ÷ 365,25', en: 'Days ÷ 365.25' },
        note: { fr: 'Le nombre de jours est divisé par 365,25.', en: 'The number of days is divided by 365.25.' },
      },
      'days-365': {
        name: { fr: 'Jours ÷ 365', en: 'Days ÷ 365' },
        note: { fr: 'Le nombre de jours est divisé par 365.', en: 'The number of days is divided by 365.' },
      },
      'calendar-years': {
        name: { fr: 'Différence de millésimes', en: 'Calendar years' },
        note: {
          fr: 'Une année est soustraite de l’autre, sans tenir compte du mois ni du jour.',
          en: 'One year is taken from the other, whatever the month and day.',
        },
      },
    }),
    convention: true,
    stage: 'employee',
    step: 'demographic',
  },
  projection: {
    name: { fr: 'Pas de la projection', en: 'Projection steps' },
    ...choice({
      birthdays: {
        name: { fr: 'D’un anniversaire à l’autre', en: 'Birthday to birthday' },
        note: { fr: 'Chaque pas s’achève à un anniversaire du salarié.', en: 'Each step ends on the employee’s birthday.' },
      },
      anniversaries: {
        name: { fr: 'D’un exercice à l’autre', en: 'Year to year' },
        note: {
          fr: 'Chaque pas s’achève à un anniversaire de la date d’évaluation.',
          en: 'Each step ends on an anniversary of the valuation date.',
        },
      },
    }),
    convention: true,
    stage: 'schedule',
    step: 'demographic',
  },
  exit_timing: {
    name: { fr: 'Date des décès et des départs', en: 'Timing of deaths and departures' },
    ...choice({
      middle: {
        name: { fr: 'Au milieu du pas', en: 'Mid-step' },
        note: { fr: 'Ils surviennent en moyenne à mi-parcours.', en: 'On average they fall halfway through.' },
      },
      start: {
        name: { fr: 'Au début du pas', en: 'Start of the step' },
        note: { fr: 'Ils surviennent tous le premier jour.', en: 'They all fall on its first day.' },
      },
      end: {
        name: { fr: 'À la fin du pas', en: 'End of the step' },
        note: { fr: 'Ils surviennent tous le dernier jour.', en: 'They all fall on its last day.' },
      },
    }),
    convention: true,
    stage: 'schedule',
    step: 'demographic',
  },
  decrements: {
    name: { fr: 'Combinaison des décès et des départs', en: 'Deaths and departures together' },
    ...choice({
      shared: {
        name: { fr: 'Partagés', en: 'Shared' },
        note: {
          fr: 'Ceux que les deux causes emporteraient se répartissent par moitié.',
          en: 'Those whom both would take are split half and half.',
        },
      },
      added: {
        name: { fr: 'Additionnés', en: 'Added' },
        note: {
          fr: 'Les deux taux s’appliquent au même effectif, et s’additionnent.',
          en: 'Both rates apply to the same people, and add up.',
        },
      },
      'death-first': {
        name: { fr: 'Décès d’abord', en: 'Deaths first' },
        note: { fr: 'Le taux de départ ne s’applique qu’aux survivants.', en: 'Turnover applies to the survivors alone.' },
      },
    }),
    convention: true,
    stage: 'decrements',
    step: 'demographic',
  },
  raises: {
    name: { fr: 'Date des augmentations', en: 'Timing of raises' },
    ...choice({
      continuous: {
        name: { fr: 'En continu', en: 'Continuous' },
        note: { fr: 'Le salaire progresse tout au long de l’année.', en: 'Salary grows all through the year.' },
      },
      start: {
        name: { fr: 'En début d’année', en: 'At the start of each year' },
        note: { fr: 'La première augmentation a lieu dès demain.', en: 'The first raise comes tomorrow.' },
      },
      end: {
        name: { fr: 'En fin d’année', en: 'At the end of each year' },
        note: {
          fr: 'Une augmentation à chaque anniversaire de l’évaluation, celui du départ compris.',
          en: 'A raise on each anniversary of the valuation, that of the exit included.',
        },
      },
      lagged: {
        name: { fr: 'Salaire de la dernière année', en: 'Last year’s salary' },
        note: {
          fr: 'L’indemnité repose sur le salaire de la dernière année travaillée.',
          en: 'The benefit rests on the salary of the last year worked.',
        },
      },
    }),
    convention: true,
    stage: 'raises',
    step: 'financial',
  },
  service_cost_at: {
    name: { fr: 'Date du coût des services', en: 'Date of the service cost' },
    ...choice({
      end: {
        name: { fr: 'Fin de période', en: 'End of the period' },
        note: {
          fr: 'Il inclut les intérêts de la période, comme dans l’exemple d’IAS 19 §68.',
          en: 'It includes the period’s interest, as in the example of IAS 19 §68.',
        },
      },
      start: {
        name: { fr: 'Début de période', en: 'Start of the period' },
        note: {
          fr: 'Il est actualisé à la date d’évaluation, sans intérêts.',
          en: 'It is discounted to the valuation date, without interest.',
        },
      },
    }),
    convention: true,
    stage: 'sums',
    step: 'demographic',
  },
  interest: {
    name: { fr: 'Calcul du coût financier', en: 'Interest cost' },
    ...choice({
      exact: {
        name: { fr: 'Exact', en: 'Exact' },
        note: {
          fr: 'Chaque prestation porte intérêt jusqu’à son paiement, ou jusqu’à la fin de la période.',
          en: 'Each benefit bears interest until it is paid, or until the period ends.',
        },
      },
      opening: {
        name: { fr: 'Sur l’engagement d’ouverture', en: 'On the opening obligation' },
        note: {
          fr: 'Le taux multiplié par l’engagement d’ouverture, sans déduire les paiements.',
          en: 'The rate times the opening obligation, with nothing taken off for payments.',
        },
      },
      'mid-period': {
        name: { fr: 'Paiements à mi-période', en: 'Payments at mid-period' },
        note: {
          fr: 'Le taux multiplié par l’engagement, diminué de la moitié des paiements attendus.',
          en: 'The rate times the obligation less half of the expected payments.',
        },
      },
    }),
    convention: true,
    stage: 'sums',
    step: 'demographic',
  },
} as const
