/** The Method sheet of an exam: all that is needed to reach the figures, with no other document at hand. */
import type { Pipeline } from '../../model/pipelines.ts'
import type { conventionKeys } from '../../model/terms/conventions.ts'
import type { Attribution } from '../../model/terms/terms.ts'
import type { Text } from '../../model/text.ts'

const t = (fr: string, en: string): Text => ({ fr, en })
const formula = (text: string): Text => t(text, text)

type Conventions = typeof conventionKeys

/** Roundings need no formula. */
export const conventionFormulas: {
  [Name in Exclude<keyof Conventions, `${string}_rounding`>]: Record<keyof Conventions[Name]['options'], Text>
} = {
  day_count: {
    months: t(
      '(mois entiers + jours restants / jours de ce dernier mois) / 12. Un mois trop court s’achève à son dernier jour\u00a0: du 31 janvier au 28 février, il y a un mois.',
      '(whole months + days left over / days in that last month) / 12. A month that is too short ends on its last day: 31 January to 28 February is one month.',
    ),
    'days-365.25': t('jours / 365,25', 'days / 365.25'),
    'days-365': t('jours / 365', 'days / 365'),
    'calendar-years': t('année de fin − année de début', 'later year − earlier year'),
  },
  projection: {
    birthdays: t(
      'les pas s’achèvent à chaque âge entier, puis à R. De l’âge a à l’âge b, un taux annuel r donne la probabilité (b − a) r / (1 − (a − ⌊a⌋) r).',
      'steps end at each whole age, then at R. From age a to age b, an annual rate r gives the probability (b − a) r / (1 − (a − ⌊a⌋) r).',
    ),
    anniversaries: t(
      't0 = k et t1 = min(k + 1, R − x). Un taux annuel r donne la probabilité (t1 − t0) r.',
      't0 = k and t1 = min(k + 1, R − x). An annual rate r gives the probability (t1 − t0) r.',
    ),
  },
  exit_timing: {
    middle: formula('t = (t0 + t1) / 2'),
    start: t(
      't = t0. Ces sorties appartiennent à l’année qui commence, et ne sont dues dans la période que si t < τ.',
      't = t0. These exits belong to the year that is starting, and are due in the period only if t < τ.',
    ),
    end: formula('t = t1'),
  },
  decrements: {
    shared: t('décès P q (1 − w/2), départ P w (1 − q/2)', 'death P q (1 − w/2), departure P w (1 − q/2)'),
    added: t('décès P q, départ P min(w, 1 − q)', 'death P q, departure P min(w, 1 − q)'),
    'death-first': t('décès P q, départ P w (1 − q)', 'death P q, departure P w (1 − q)'),
  },
  raises: {
    continuous: t(
      'h = t. À taux constant g, G = (1 + g)^t. Sinon chaque pas compose à son taux, et le taux d’une année civile vaut de k à k + 1.',
      'h = t. At a constant rate g, G = (1 + g)^t. Otherwise each step compounds at its own rate, and a calendar year’s rate holds from k to k + 1.',
    ),
    start: t('h = ⌈t⌉ augmentations entières', 'h = ⌈t⌉ whole raises'),
    end: t('h = ⌊t⌋ augmentations entières', 'h = ⌊t⌋ whole raises'),
    lagged: t('h = max(0, ⌈t⌉ − 1) augmentations entières', 'h = max(0, ⌈t⌉ − 1) whole raises'),
  },
  service_cost_at: {
    end: t('coût des services = N × K', 'service cost = N × K'),
    start: t('coût des services = N', 'service cost = N'),
  },
  interest: {
    exact: formula('H × (K − 1)'),
    opening: formula('E × r(t) × τ'),
    'mid-period': t(
      '(H − la moitié de la prestation, si elle est due dans la période) × r(t) × τ',
      '(H − half the payment, if it is due in the period) × r(t) × τ',
    ),
  },
}

const lastYears = formula('(u − (S − m)) / m')

export const attributionFormulas: Record<Attribution, Text> = {
  prorata: formula('u / S'),
  'ifric-2021': lastYears,
  'last-years': lastYears,
  'first-years': formula('u / m'),
  formula: t(
    'l’indemnité des tranches pour l’ancienneté exacte u, sans ancienneté minimale, divisée par celle de la sortie, sur le même salaire. Elle vaut 1 dès u = S.',
    'the benefit that the bands give for the exact service u, with no minimum service, over that of the exit, on the same salary. It is 1 from u = S.',
  ),
}

export interface MethodPart {
  title: Text
  /** The questions that need it. */
  serves: Pipeline[]
  /** A paragraph, or the name of a key whose options are listed with their formulas. */
  lines: (Text | keyof typeof conventionFormulas | 'attribution')[]
}

const valuing: Pipeline[] = ['dbo', 'waterfall']

export const methodParts: MethodPart[] = [
  {
    title: t('Âge et ancienneté', 'Age and service'),
    serves: valuing,
    lines: [
      t(
        'À la date d’évaluation, x est l’âge et s l’ancienneté, en années. L’ancienneté court depuis la date d’ancienneté ou, à défaut, d’embauche. Leur arrondi se fait avant tout le reste. Un salarié dont la date de sortie est passée ou tombe ce jour-là n’est pas évalué.',
        'At the valuation date, x is the age and s the service, in years. Service runs from the service date, or else from the hire date. They are rounded before anything else. An employee whose exit date is that day or earlier is not valued.',
      ),
      t(
        'Tous les taux sont annuels, sauf celui des charges. R est l’âge de la retraite. S’il vient du fichier, la date de départ du salarié prime sur son âge de départ. ⌊ ⌋ arrondit à l’entier inférieur, et ⌈ ⌉ au supérieur. Un tableau garde chaque valeur jusqu’à la ligne suivante, et sa première vaut aussi en deçà.',
        'Every rate is annual, but for that of charges. R is the retirement age. Where it comes from the census, an employee’s retirement date prevails over their retirement age. ⌊ ⌋ rounds down to a whole number, and ⌈ ⌉ rounds up. A table holds each value until its next row, and its first value also covers what lies below.',
      ),
      'day_count',
    ],
  },
  {
    title: t('Les sorties', 'Exits'),
    serves: valuing,
    lines: [
      t(
        'Chaque salarié est projeté pas à pas jusqu’à R. Le pas k (0, 1, 2…) va de t0 à t1, en années depuis l’évaluation, et lit les tables à l’âge ⌊x⌋ + k et à l’ancienneté ⌊s + t0⌋. La mortalité y donne la probabilité q, et la rotation la probabilité w.',
        'Each employee is projected step by step up to R. Step k (0, 1, 2…) runs from t0 to t1, in years from the valuation, and reads tables at age ⌊x⌋ + k and service ⌊s + t0⌋. Mortality gives its probability q, and turnover its probability w.',
      ),
      'projection',
      t(
        'P est la probabilité d’être présent au début du pas. Qui ne décède ni ne part reste pour le suivant. Ceux qui restent à la fin prennent leur retraite à t = R − x, ou tout de suite (t = 0) si R est déjà atteint.',
        'P is the probability of being in service when the step starts. Whoever neither dies nor leaves stays for the next. Those left at the end retire at t = R − x, or at once (t = 0) if they have reached R.',
      ),
      'decrements',
      t(
        'S’il y a un taux de licenciement, il s’ajoute à la rotation pour former w, et les départs se répartissent au prorata des deux taux.',
        'Where there is a rate of dismissal, it is added to turnover to make w, and departures are split in proportion to the two rates.',
      ),
      'exit_timing',
    ],
  },
  {
    title: t('Le montant d’une sortie', 'The amount of an exit'),
    serves: valuing,
    lines: [
      t(
        'L’ancienneté à la sortie est S = s + t, que le régime décompte à sa façon. Le barème en tire des mois de salaire\u00a0: rien sous l’ancienneté minimale\u00a0; chaque tranche donne ses mois pour chaque année qui y tombe, ou bien le plus haut palier atteint donne les siens\u00a0; puis viennent le plancher, le plafond et le coefficient.',
        'Service at the exit is S = s + t, which the plan counts in its own way. The scale turns it into months of salary: nothing below the minimum service; each band gives its months for each year inside it, or else the highest step reached gives its own; then come the floor, the cap and the factor.',
      ),
      t(
        'Salaire projeté = salaire mensuel × G, où G est la progression sur h années. L’augmentation entière de rang k (0, 1, 2…) se lit à l’âge ⌊x⌋ + k, à l’ancienneté ⌊s⌋ + k, ou k années après celle du lendemain de l’évaluation.',
        'Projected salary = monthly salary × G, where G is the growth over h years. Whole raise k (0, 1, 2…) is read at age ⌊x⌋ + k, at service ⌊s⌋ + k, or k years after that of the day after the valuation.',
      ),
      'raises',
      t(
        'Une prime d’ancienneté, nulle avant sa première ligne, multiplie ce salaire par (1 + prime à S) / (1 + prime à s). Le temps partiel au prorata de la carrière le multiplie par (c s + a t) / (S a), où a est le taux d’activité (1 s’il est vide) et c sa moyenne passée (a si elle est vide).',
        'A seniority bonus, which is nil below its first row, multiplies that salary by (1 + bonus at S) / (1 + bonus at s). Part time pro rata over the career multiplies it by (c s + a t) / (S a), where a is the activity rate (1 if empty) and c its average so far (a if empty).',
      ),
      t(
        'Indemnité = mois × salaire projeté, ou mois × forfait, dans la limite des plafonds. Plafonds, forfaits et seuils de charges sont multipliés par (1 + indexation)^h. Des charges par tranche sont marginales, sur 12 fois le salaire projeté, et donnent un taux moyen.',
        'Benefit = months × projected salary, or months × fixed sum, within the ceilings. Ceilings, fixed sums and the thresholds of charges are multiplied by (1 + indexation)^h. Charges by band are marginal, on 12 times the projected salary, and give an average rate.',
      ),
      t(
        'Prestation = probabilité × indemnité × (1 + charges). Valeur actuelle = prestation × (1 + r(t))^−t, où r(t) est le taux d’actualisation, ou la courbe, linéaire entre ses points et plate au-delà.',
        'Payment = probability × benefit × (1 + charges). Present value = payment × (1 + r(t))^−t, where r(t) is the discount rate, or the curve, linear between its terms and flat beyond them.',
      ),
      t(
        'Une médaille du travail encore à venir est versée à t = ancienneté requise − s, si t ≤ R − x, à qui est alors présent. Cette probabilité est linéaire dans le pas, et les droits sont rattachés au prorata.',
        'A long-service award still to come is paid at t = its service − s, if t ≤ R − x, to whoever is then in service. That probability is linear within the step, and attribution is pro rata.',
      ),
    ],
  },
  {
    title: t('Engagement et coûts', 'Obligation and costs'),
    serves: valuing,
    lines: [
      t(
        'La part d’une sortie acquise à l’ancienneté u reste entre 0 et 1, et vaut 1 si le dénominateur est nul. m est la plus petite ancienneté pour laquelle le régime, avec son décompte et ses plafonds, verse déjà l’indemnité de cette sortie. S’il la verse sans ancienneté, m = S.',
        'The share of an exit that service u has earned stays between 0 and 1, and is 1 where the denominator is 0. m is the least service at which the plan, with its counting and its ceilings, already pays that exit’s benefit. If it pays that for no service, m = S.',
      ),
      'attribution',
      t(
        'La période τ est d’un an, sauf dans une variation. Pour chaque sortie, E = valeur actuelle × part à s, N = valeur actuelle × (part à s + τ − part à s), et K = (1 + r(t))^min(t, τ). L’engagement est la somme des E. Une prestation est due dans la période si t ≤ τ.',
        'The period τ is one year, except in a reconciliation. For each exit, E = present value × share at s, N = present value × (share at s + τ − share at s), and K = (1 + r(t))^min(t, τ). The obligation is the sum of E. A payment is due in the period if t ≤ τ.',
      ),
      'service_cost_at',
      t(
        'H vaut E, ou E + N si le coût des services est en début de période. Les deux coûts s’additionnent sur toutes les sorties.',
        'H is E, or E + N where the service cost stands at the start of the period. Both costs add up over all exits.',
      ),
      'interest',
      t(
        'Une sensibilité ajoute son ampleur à chaque taux d’actualisation ou de progression, multiplie la rotation et les licenciements par 1 ± son ampleur, ou décale d’autant d’années l’âge lu dans la table de mortalité, ou R. Elle ne touche pas l’indexation.',
        'A sensitivity adds its size to each rate of discount or growth, multiplies turnover and dismissals by 1 ± its size, or moves the age read in the mortality table, or R, by that many years. It leaves indexation alone.',
      ),
    ],
  },
  {
    title: t('Suivre les salariés', 'Following employees'),
    serves: ['trajectoires', 'waterfall'],
    lines: [
      t(
        'Une période va du lendemain d’un effectif daté au jour du suivant. Un mouvement hors période est sans effet. Qui ne figure que dans le second effectif est une embauche, et qui ne figure que dans le premier une sortie.',
        'A period runs from the day after one dated list to the day of the next. A movement outside it has no effect. Whoever is only in the later list is a hire, and whoever is only in the earlier one is an exit.',
      ),
      t(
        'Qui figure dans les deux est une réembauche s’il est sorti entre-temps et que son ancienneté repart de cette sortie ou plus tard\u00a0; sinon, un transfert s’il a changé d’entité. Un événement prend la date de son mouvement ou, à défaut, la date d’embauche ou de sortie. Un salarié qui change de matricule garde le premier dans les réponses.',
        'Whoever is in both is a rehire if they left in between and their service starts again on or after that exit; otherwise a transfer if they changed entity. An event takes the date of its movement, or else the hire or exit date. An employee whose id changes keeps the first one in the answers.',
      ),
    ],
  },
  {
    title: t('De l’ouverture à la clôture', 'From opening to closing'),
    serves: ['waterfall'],
    lines: [
      t(
        'τ est la durée entre les deux dates, en mois civils / 12. Une ligne qui augmente l’engagement est positive, et une ligne qui le diminue est négative. Chaque salarié de clôture est évalué quatre fois, à la date de clôture\u00a0:',
        'τ is the time between the two dates, in calendar months / 12. A line that raises the obligation is positive, and one that lowers it is negative. Each closing employee is valued four times, at the closing date:',
      ),
      t(
        'A\u00a0: aux hypothèses et au régime d’ouverture, ceux de son entité d’ouverture s’il garde son ancienneté.',
        'A: on the opening assumptions and plan, those of their opening entity if they keep their service.',
      ),
      t(
        'D\u00a0: comme A, avec les hypothèses de clôture sauf actualisation, progression des salaires, date des augmentations, charges et indexation.',
        'D: as A, with the closing assumptions except discount, salary growth, timing of raises, charges and indexation.',
      ),
      t(
        'F\u00a0: avec toutes les hypothèses de clôture, toujours au régime d’ouverture. C\u00a0: avec le régime de clôture aussi.',
        'F: with all the closing assumptions, still on the opening plan. C: with the closing plan too.',
      ),
      t(
        'Dans A, D et F, les plafonds et forfaits d’ouverture sont multipliés par (1 + indexation d’ouverture)^τ. Si l’âge de la retraite relève du régime, D et F gardent celui de A. Une entité vide à l’ouverture prend partout ses données de clôture.',
        'In A, D and F, the opening ceilings and fixed sums are multiplied by (1 + opening indexation)^τ. If the retirement age is treated as a plan amendment, D and F keep that of A. An entity with nobody at the opening uses its closing terms throughout.',
      ),
      t(
        'Si un changement de rattachement est un changement de méthode, le régime d’ouverture est d’abord retraité avec le rattachement de clôture, pour les deux coûts, A, D et F.',
        'If a change of attribution is a change of method, the opening plan is first restated with the closing attribution, for both costs, A, D and F.',
      ),
      t(
        'Pour chaque salarié d’ouverture, «\u00a0versé\u00a0» est la somme de ses indemnités versées, plus les charges versées ou, à défaut, celles des hypothèses d’ouverture. «\u00a0Attendu\u00a0» = engagement d’ouverture retraité + coût des services + coût financier − versé. Un versement à un absent de l’ouverture est une prestation payée, et un écart d’expérience (sortants) égal.',
        'For each opening employee, “paid” is the sum of their amounts paid, plus the charges paid or else those of the opening assumptions. “Expected” = restated opening obligation + service cost + interest cost − paid. A payment to someone absent at the opening is a benefit paid, and an equal experience loss (leavers).',
      ),
      t(
        'f est la part de la période écoulée à la date d’un mouvement. Pour une restructuration ou une cession, les deux coûts sont multipliés par f. Pour une acquisition, (1 − f) τ × les deux coûts annuels de A, au plus A, vont aux nouveaux entrants.',
        'f is the part of the period gone by at a movement’s date. For a curtailment or a disposal, both costs are multiplied by f. For an acquisition, (1 − f) τ × both one-year costs of A, at most A, goes to new entrants.',
      ),
      t(
        'Transferts entrants, acquisitions, nouveaux entrants, hypothèses et services passés vont à l’entité de clôture, et les autres lignes à celle d’ouverture. Pour des médailles du travail, les écarts actuariels passent dans la charge de l’exercice, et sont donc nuls.',
        'Transfers in, acquisitions, new entrants, assumptions and past service go to the closing entity, and the other lines to the opening one. For long-service awards, remeasurements go to profit or loss, and so are nil.',
      ),
    ],
  },
]
