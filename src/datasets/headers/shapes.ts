import type { DatasetKind, Field } from '../../model/dataset.ts'
import { fold } from '../../model/text.ts'
import { cellText, isNoValue, type Cell } from '../cells/cell.ts'
import { dayOf, formOf, readDateNumber, readDateText, SERIAL } from '../cells/dates.ts'

/** Whether a column is the field's, from its header's words and its first cells. */
export type Test = (words: string, sample: () => Cell[]) => boolean

interface Rule {
  /** In order of preference: a later test counts only if no column passes an earlier one. */
  tests: Test[]
  /** A column that may be the field's, and changes the figures if it is: the user is asked. */
  doubt?: Test
}

/** The columns of one kind of file. */
export interface Shape {
  kind: DatasetKind
  rules: Partial<Record<Field, Rule>>
  /** Each entry needs one of its fields. */
  required: string[][]
  /** Fields that say the same thing two ways. */
  alternatives: Field[]
}

/** Patterns are written on the words of `headerWords`. A space in one is optional, as in `DATENAISSANCE`. */
function is(pattern: string): Test {
  const whole = new RegExp(`^(?:${pattern.replaceAll(' ', ' ?')})$`)
  return (words) => whole.test(words)
}

function mentions(pattern: string, unless = '(?!)'): Test {
  const some = new RegExp(`^(?!.*\\b(?:${unless})\\b).*\\b(?:${pattern})\\b`)
  return (words) => some.test(words)
}

const dayIn = (cell: Cell): number => (typeof cell === 'string' ? readDateText(cell, false) : readDateNumber(cell))
const isBlank = (cell: Cell): boolean => isNoValue(cellText(cell))

/** A bare number proves nothing: under `Ancienneté` it may be days of service, or a bonus. */
const hasDates = (cells: Cell[]): boolean => cells.map(dayIn).some((written) => written > 0 && formOf(written) !== SERIAL)

/** Whether every cell could be a serial number of a working life. */
const mayBeDates = (cells: Cell[]): boolean => cells.every((cell) => isBlank(cell) || dayOf(dayIn(cell)) > 1955_00_00)

function holding(test: Test, holds: (cells: Cell[]) => boolean): Test {
  return (words, sample) => test(words, sample) && holds(sample())
}

function mayDate(test: Test): Test {
  const saysDate = mentions('date|dt')
  const holdsDates = holding(test, (cells) => hasDates(cells) || (mayBeDates(cells) && !cells.every(isBlank)))
  return (words, sample) => (saysDate(words, sample) ? test : holdsDates)(words, sample)
}

/** The first leaver may be far down, so a blank column passes too. */
const datesOrBlank = (cells: Cell[]): boolean => hasDates(cells) || cells.every(isBlank)

const person =
  '(salarie|employe|employee|agent|collaborateur|personnel|personne|staff|emp|worker|member|person|payroll|paie|rh|interne)'
const number = '(no|n|num|numero|number|nr|code|id|identifiant|identifier|ref)'
const matricule = '(matricules?|matric|matr?|mle)'
const date = '(date|dte?|dat)'
const dated = (event: string): string => `(${person} )?(${date} (${event})|(${event}) ${date})( ${person})?`
const company =
  '(societe|ste|entite|entity|company|filiale|subsidiary|entreprise|employeur|employer)( juridique| rattachement| appartenance| employeur)?|legal entity|raison sociale'

const id: Rule = {
  tests: [
    is(
      `(${number} )?${matricule}( ${person}| ${number}| groupe)?|${person} ${number}|${number} ${person}|id|identifiant( unique)?|identifier`,
    ),
  ],
}
const entity: Rule = {
  tests: [
    is(company),
    is(`(nom|libelle|name) (${company})|(${company}) name`),
    is(`(code|id) (${company})|(${company}) (code|id)`),
  ],
}

const pay =
  'salaires?|sal|remunerations?|remu?|salary|salaries|pay|wages?|traitement|appointements|earnings|compensation|brut|gross'
const payDetail =
  'brute?s?|base|basic|reference|ref|moyen(ne)?|average|totale?|actuel(le)?|current|montant|amount|dernier|ifc|pensionable|fixe|f|20\\d\\d'

/** Every word must be understood: `net`, `k€` or `N-1` makes it another figure. */
function salary(period: string): Rule {
  const [known, hasPay, hasPeriod] = [is(`${pay}|${payDetail}|${period}`), mentions(pay), mentions(period)]
  const runTogether = is(`(${pay})(${period})|(${period})(${pay})`)
  const test: Test = (words, sample) =>
    runTogether(words, sample) ||
    (hasPay(words, sample) && hasPeriod(words, sample) && words.split(' ').every((word) => known(word, sample)))
  return { tests: [test], doubt: mentions(`${pay}|assiette`, 'date|devise|currency|mode|frequency|grade|no|id|number|code') }
}

const hired = '(embauche|entree|recrutement|hire|hiring|joining|entry)( societe| entreprise| company)?'
const amounts = 'primes?|indemnites?|montant|bonus|allowance|pay|amount'
const left = 'sortie|depart|exit|leaving|leave|termination|radiation|cessation|separation|debauche'
const seniority = '(reprise |debut |calcul )?anciennete( groupe| reprise| retenue| reconnue)?|(group )?seniority'

const census: Shape = {
  kind: 'census',
  required: [['id'], ['birth_date'], ['hire_date']],
  alternatives: ['monthly_salary', 'annual_salary'],
  rules: {
    id,
    entity,
    category: {
      tests: [
        is(`(${person} |job )?(categorie|category|categ|cat)( (socio )?pro(fessionnelle)?| ${person})?|csp`),
        is('college|(code|libelle) (categorie|csp)|(categorie|category) .+'),
        (words, sample) => words === 'statut' && sample().some((cell) => fold(cellText(cell)).includes('cadre')),
      ],
    },
    sex: {
      tests: [
        is(`(code )?(sexe?|genre|gender)( ${person}| code)?|hf|homme femme`),
        mentions('sexe?|gender', 'conjointe?|enfants?|spouse|child'),
        is('civilite'),
      ],
    },
    birth_date: {
      tests: [
        is(`${dated('naissance|naiss?|birth')}|(naissance|naiss?)( ${person})?|birth|birthday|born( on)?|dob|ddn|nee?( e)?`),
      ],
    },
    hire_date: {
      tests: [
        is(
          `${dated(`${hired}|engagement|start|employment( start)?|joined|hired`)}|embauchee?( e)?|entree?( e)?|recrutee?( e)?|hire|hired( on)?|joined|doj`,
        ),
        is(dated('arrivee|debut( contrat)?|contract start|(prise|entree) (service|fonction)')),
      ],
    },
    service_date: {
      tests: [
        is(dated(`${seniority}|(continuous |adjusted )?service( start)?`)),
        holding(is(`${seniority}|service start`), datesOrBlank),
      ],
      doubt: mayDate(
        mentions(
          'anciennete|anc|seniority|(entree|embauche) groupe?|group (hire|entry|start)|original hire|service( \\w+)? date',
          amounts,
        ),
      ),
    },
    exit_date: {
      tests: [
        is(dated(`(${left})( societe| entreprise| effectifs?| effective| reelle)?|left`)),
        holding(is('sortie?( e)?|depart|exit|left( on)?'), datesOrBlank),
        is(`${dated('fin( contrat)?|(contract |employment )?end')}|fin contrat`),
      ],
      doubt: mayDate(
        mentions(
          `${left}|demission|licenciement|rupture|deces|resignation|leaver|term|last (working )?day|fin (emploi|activite|service|fonction)|end (service|employment|contract)`,
          `retraite|retirement|prevue?|previsionnelle|theorique|expected|conges?|motif|${amounts}`,
        ),
      ),
    },
    monthly_salary: salary('mensuel(le)?s?|mens|monthly'),
    annual_salary: salary('annuel(le)?s?|ann|annual|yearly'),
  },
}

const movement = 'mouvements?|mvt|movement|evenement|event'
const paidOut = '(versee?s?|payee?s?|paid|reglee?s?)'
const benefit = '(indemnites?( depart| fin carriere)?|ifc|prestations?|benefits?)'

const movements: Shape = {
  kind: 'movements',
  required: [['id'], ['date'], ['kind']],
  alternatives: [],
  rules: {
    id: { tests: [...id.tests, is(`ancien ${matricule}|old (${person} )?id`)] },
    date: { tests: [is(`date|${dated(`${movement}|effet|effective`)}`), is(dated(left))] },
    kind: {
      tests: [
        is(
          `kind|type|nature|motif|cause|reason|${movement}|(kind|type|nature|motif|cause|reason) (${movement}|${left})|(${movement}|${left}) (kind|type|reason)`,
        ),
      ],
    },
    paid: {
      tests: [
        is(
          `paid|paiement|payment|versement|(montant |amount )?${benefit}( brute?)?( ${paidOut})?|(montant|amount|somme) ${paidOut}|${paidOut}( amount)?`,
        ),
        is('montant|amount'),
      ],
      doubt: mentions(`${paidOut}|montant|amount|indemnites?|ifc`, 'date|charges?|cotisations?'),
    },
    charges_paid: {
      tests: [is(`(montant |employer s |employer )?(charges|cotisations)( patronales| sociales)*( ${paidOut})?`)],
      doubt: mentions('charges|cotisations', 'taux|rate'),
    },
    entity,
    portable: {
      tests: [
        is('portable( service)?|portabilite( anciennete)?|anciennete (reprise|conservee|portable)|(reprise|maintien) anciennete'),
      ],
      doubt: mentions('portable|portabilite|reprise', 'date|tel|telephone|no'),
    },
    new_id: { tests: [is(`(new|nouveau|nouvel) (${person} )?(${matricule}|${number})`)] },
  },
}

const mortality: Shape = {
  kind: 'mortality',
  required: [['age'], ['lx', 'qx']],
  alternatives: [],
  rules: {
    age: { tests: [is('ages?( x| ans| annees| years| revolu| atteint)?|x( age)?')] },
    lx: { tests: [is('lx|(nombre |number )?(survivants|survivors|vivants)( lx| x)?|lx (survivants|survivors)')] },
    qx: {
      tests: [
        is(
          '(1000 )?(qx|((taux|quotient|probabilite) (deces|mortalite)|(death|mortality) (rate|probability)|probability death)( qx)?)( pour (mille|1000)| per (mille|1000|thousand))?',
        ),
      ],
    },
  },
}

const curve: Shape = {
  kind: 'curve',
  required: [['term'], ['rate']],
  alternatives: [],
  rules: {
    term: {
      tests: [
        is('(terme?s?|maturites?|maturity|duree|duration|echeances?|tenor|horizon)( ans?| annees?| years?| mois| months?)?'),
        is('annees?|years?|t'),
      ],
    },
    rate: {
      tests: [
        is(
          '(spot |zero coupon |discount |interest )?(rates?|taux|yield|rendement)( spot| zero coupon| zc| actualisation| interet| annuel)?( pourcentage| percent| pct)?|spot|zc|zero coupon',
        ),
      ],
    },
  },
}

export const shapes = { census, movements, mortality, curve }
