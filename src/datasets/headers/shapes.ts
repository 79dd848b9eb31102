import type { DatasetKind, Field } from '../../model/datasets/dataset.ts'
import { fold } from '../../model/text.ts'
import { cellText, isNoValue, type Cell } from '../cells/cell.ts'
import { dayOf, EARLIEST_HIRE, isPlainDate, readDate } from '../cells/dates.ts'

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

const isBlank = (cell: Cell): boolean => isNoValue(cellText(cell))

const hasDates = (cells: Cell[]): boolean => cells.some(isPlainDate)

/** Whether every cell could be a serial number of a working life. */
const mayBeDates = (cells: Cell[]): boolean => cells.every((cell) => isBlank(cell) || dayOf(readDate(cell)) > EARLIEST_HIRE)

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

/** A category among the first cells. The managers may be far down. */
const hasRanks = (cells: Cell[]): boolean =>
  cells.some((cell) => /cadre|maitrise|^(?:employee?s?|ouvri(?:er|ere)s?|technicien(?:ne)?s?|etam)$/.test(fold(cellText(cell))))

const person =
  '(salarie|employe|employee|agent|collaborateur|personnel|personne|staff|emp|worker|member|person|payroll|paie|rh|interne)'
const number = '(no|n|num|numero|number|nr|code|id|identifiant|identifier|ref)'
const matricule = '(matricules?|matric|matr?|mle)'
const date = '(date(of|d[eu]?)?|dte?|dat)'
const dated = (event: string): string => `(${person} )?(${date} (${event})|(${event}) ${date})( ${person})?`
const company =
  '(societes?|ste|soc|entites?|entity|company|compagnie|filiales?|subsidiary|entreprise|employeur|employer)( juridique| legale| rattachement| appartenance| employeur| employeuse| groupe| societe| entite| filiale)?|(legal|employing|group) (entity|company)|raison sociale'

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
  'brute?s?|base|basic|reference|ref|moyen(ne)?|average|totale?|actuel(le)?|current|montant|amount|dernier|ifc|pensionable|fixe|globale?|contractuel(le)?|contractual|f|20\\d\\d'

/** Every word must be understood: `net`, `k€` or `N-1` makes it another figure. */
function salary(period: string): Rule {
  const [known, hasPay, hasPeriod] = [is(`${pay}|${payDetail}|${period}`), mentions(pay), mentions(period)]
  const runTogether = is(`(${pay})(${period})|(${period})(${pay})`)
  const test: Test = (words, sample) =>
    runTogether(words, sample) ||
    (hasPay(words, sample) && hasPeriod(words, sample) && words.split(' ').every((word) => known(word, sample)))
  return {
    tests: [test],
    doubt: mentions(
      `${pay}|assiette|income|revenus?|rab|^(base )?(mensuel|annuel)(le)?$`,
      'date|devise|currency|mode|frequency|grade|no|id|number|code',
    ),
  }
}

const hired = 'd?(embauche|emb|entree|recrutement|hire|hiring|join|joining|entry)( societe| entreprise| company)?'
const amounts = 'primes?|indemnites?|montant|bonus|allowance|pay|amount'
const left = 'sorties?|depart|departure|exit|leaving|leave|termination|radiation|cessation|separation|debauche|debauchage'
/** As in `Sorti(e) le` and `Terminated on`. */
const gone = '(sortie?|partie?|radiee?|quittee?|left|exited|terminated)( e| on)?'
const seniority = '(reprise |debut |calcul )?anciennete( groupe| reprise| retenue| reconnue)?|(group )?seniority'

const activity =
  '((taux|tx|pourcentage|pct|coefficient|coeff?) (activite|emploi|occupation|temps (partiel|travail))|quotite( (temps )?travail(lee)?)?|etp|equivalent temps plein|' +
  '(activity|employment|part time|working time|work) (rate|ratio|percent(age)?|pct|fraction|factor)|fte( percent| pct)?|full time equivalent)'
const working = '(activite|activity|etp|fte|temps (partiel|travail)|part time|quotite)'
const overCareer = '(moyen(ne)?( (sur )?carriere)?|(sur )?carriere|historique|career( average)?|average( career)?|avg|mean)'
const retiring = '((depart )?retraite|retirement)'
const foreseen = '(prevue?|previsionnel(le)?|theorique|estimee?|legale?|normale?|expected|planned|normal|assumed)'
const retirement = (what: string): string =>
  `(${foreseen} )?(${what}( ${foreseen})? ${retiring}|${retiring} ${what})( ${foreseen})?`

const census: Shape = {
  kind: 'census',
  required: [['id'], ['birth_date'], ['hire_date']],
  alternatives: ['monthly_salary', 'annual_salary'],
  rules: {
    id,
    entity,
    category: {
      tests: [
        is(`(${person} |job )?(categorie|category|categ|cat)( (socio )?pro(f|fessionnelle)?| ${person})?|csp`),
        is('college|(code|libelle) (categorie|csp)|(categorie|category) (?! ?(permis|vehicule|licen[cs]e)).+'),
        holding(mentions('statut|status|classification|cadres?'), hasRanks),
      ],
    },
    sex: {
      tests: [
        is(`(code )?(sexe?|genre|gender)( ${person}| code)?|homme femme`),
        mentions('sexe?|gender', 'conjointe?|enfants?|spouse|child'),
        is('civilite|civ'),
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
          `${dated(`${hired}|engagement|start|employment( start)?|joined|hired|employed|engaged`)}|(embauchee?|engagee?)( e)?|entree?( e)?|recrutee?( e)?|hire|hired( on)?|joined|doj`,
        ),
        is(dated('arrivee|debut( contrat)?|contract start|commencement|(first )?appointment|(prise|entree) (service|fonction)')),
      ],
    },
    service_date: {
      tests: [
        is(dated(`${seniority}|(continuous |adjusted )?service( start)?`)),
        holding(is(`${seniority}|service start`), datesOrBlank),
      ],
      doubt: mayDate(
        mentions(
          'anciennete|anc|seniority|(entree|embauche|hire|join(ing|ed)?|entry) groupe?|group (hire|entry|start|join(ing)?)|original hire|(1ere|premiere) (embauche|entree)|(embauche|entree) initiale|service( \\w+)? date|service from|debut services?|^date (reprise|groupe)$',
          `poste|grade|echelon|${amounts}`,
        ),
      ),
    },
    exit_date: {
      tests: [
        is(dated(`(${left})( societe| entreprise| effectifs?| effective| reelle)?|${gone}|sort?`)),
        holding(is(`depart|departure|exit|termination|${gone}`), (cells) => hasDates(cells) || mayBeDates(cells)),
        is(`${dated('fin( contrat)?|(contract |employment )?end')}|fin contrat|contract end`),
      ],
      doubt: mayDate(
        mentions(
          `${left}|${gone}|demission|licenciement|rupture|deces|death|resignation|resigned|dismissal|leaver|term(date|dt)?|last (working )?day|fin (emploi|activite|service|fonction|cdd)|end (service|employment|contract)|(service|employment) end|^(fin|end)$`,
          `retraite|retirement|prevue?|previsionnelle|theorique|expected|conges?|(last|annual|sick|maternity) leave|motif|${amounts}`,
        ),
      ),
    },
    monthly_salary: salary('mensuel(le)?s?|mens|monthly|pm'),
    annual_salary: salary('annuel(le)?s?|ann|annual|annuali[sz]e[de]?|yearly|pa'),
    activity_rate: {
      tests: [is(`(current )?${activity}( actuel(le)?| contractuel(le)?)?`)],
      doubt: mentions(
        'activite|activity|temps (partiel|travail)|part time|quotite|etp|fte',
        `${overCareer}|date|secteur|code|sector`,
      ),
    },
    career_activity_rate: {
      tests: [is(`${overCareer} ${activity}|${activity} ${overCareer}|taux moyen (activite|emploi)`)],
      doubt: mentions(
        `${overCareer}\\b.*\\b${working}|${working}\\b.*\\b${overCareer}|^((taux|tx|coefficient|coeff?|prorata|moyen(ne)?) )+(sur )?carriere$|^career (average|rate|ratio|factor)$`,
      ),
    },
    retirement_age: {
      tests: [is(`${retirement('age')}|age( legal)? depart( ${foreseen})?|nra`)],
      doubt: mentions('age\\b.*\\b(retraite|retirement|pension)|(retraite|retirement|pension)\\b.*\\bage'),
    },
    retirement_date: {
      tests: [is(`${retirement(date)}|nrd`), holding(is(`${retiring} ${foreseen}|${foreseen} ${retiring}`), datesOrBlank)],
      doubt: mayDate(mentions('retraite|retirement', `age|caisse|regime|${amounts}`)),
    },
  },
}

const movement = 'mouvements?|mvt|movement|evenement|event'
const paidOut = '(versee?s?|payee?s?|paid|reglee?s?)'
const levies = 'charges|cotisations|contributions|patronale|social security|payroll tax(es)?'
const benefit = '(indemnites?( depart| fin carriere)?|ifc|prestations?|benefits?|severance|gratuity|lump sum)'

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
          `kind|type|nature|motif|cause|raison|reason|${movement}|(kind|type|nature|motif|cause|raison|reason( for)?) (${movement}|${left})|(${movement}|${left}) (kind|type|reason)`,
        ),
        is('libelle motif'),
        is('code motif'),
      ],
    },
    paid: {
      tests: [
        is(
          `paid|paiements?|payments?|payout|versements?|(montant |amount )?${benefit}( brute?| amount)?( ${paidOut})?|(montant|amount|somme) ${paidOut}|${paidOut}( amount)?`,
        ),
        is('montant|amount'),
      ],
      doubt: mentions(
        `${paidOut}|montant|amount|indemnites?|ifc|allocation|reglement|settlement|prime depart`,
        `date|mode|charge|cotisation|${levies}`,
      ),
    },
    charges_paid: {
      tests: [
        is(`(montant |employer s |employer )?(social )?(charges|cotisations)( patronales| sociales| employeur)*( ${paidOut})?`),
      ],
      doubt: mentions(levies, 'taux|rate|no|number'),
    },
    entity,
    portable: {
      tests: [
        is(
          'portable( service)?|portabilite( anciennete)?|service portable|anciennete (reprise|conservee|portable|transferee|maintenue)|(reprise|maintien) anciennete',
        ),
      ],
      doubt: mentions('portable|portabilite|reprise|carried', 'date|tel|telephone|no'),
    },
    new_id: { tests: [is(`(new|nouveau|nouvel|nouv) (${person} )?(${matricule}|${number})`)] },
  },
}

const mortality: Shape = {
  kind: 'mortality',
  required: [['age'], ['lx', 'qx']],
  alternatives: [],
  rules: {
    age: { tests: [is('ages?( x| ans| annees| years| revolu| atteint)?|x( age)?')] },
    lx: { tests: [is('lx|(nombre |number )?(survivants|survivors|vivants)( age)?( lx| x)?|lx (survivants|survivors)')] },
    qx: {
      tests: [
        is(
          '(10{3,5} )?(qx|((taux|quotient|probabilite) (deces|mortalite)|(death|mortality) (rate|probability)|probability death)( qx)?)( (pour|per) (cent|mille|thousand|100|10{0,2} 000))?',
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
        is(
          '(terme?s?|maturites?|maturity|duree|duration|echeances?|tenor|horizon)( residuelle)?( ans?| annees?| years?| yrs?| mois| months?| semaines| weeks| jours| days)?',
        ),
        is('annees?|years?|t'),
      ],
    },
    rate: {
      tests: [
        is(
          '(spot |zero coupon |discount |interest )?(rates?|taux|yield|rendement)( spot| zero coupon| zc| actualisation| interet| annuel| actuariel| sans risque)?( pourcentage| percent| pct| bps?| pb)?|spot|zc|zero coupon',
        ),
      ],
    },
  },
}

export const shapes = { census, movements, mortality, curve }
