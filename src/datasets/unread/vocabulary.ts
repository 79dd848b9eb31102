/** What the words of a payroll file say of a person's standing and pay. */
import { fold } from '../../model/text.ts'
import { headerWords } from '../headers/words.ts'

const plain = (text: string): string =>
  fold(text.slice(0, 200))
    .replace(/[(.]e\)?(?![a-z])/g, '')
    .replace(/[^a-z\d]+/g, ' ')
    .trim()

const gone =
  'sortie?s?|sortante?s?|partie?s?|departs?|radiee?s?|radiations?|quittee?s?|inacti(?:f|ve)s?|demission\\w*|licenciee?s?|licenciements?|' +
  'decedee?s?|deces|dcd|stc|solde de tout compte|mise? (?:a la|en) retraite|retraitee?s?|ruptures?|revoquee?s?|debauchee?s?|abandon|(?:fin de|fin) (?:contrat|cdd|mission)|contrat (?:termine|rompu|clos)|' +
  '(?:ancien(?:ne)?s?|ex) (?:salariee?|employee?|agent|collaborateur)s?|hors effectifs?|non (?:actif|present|en poste)|' +
  'n est plus (?:dans|en poste|present|salarie).*|ne (?:fait plus partie|travaille plus).*|' +
  'terminated|terminations?|termed|resign\\w+|retired|retirees?|deceased|dead|death|died|dismissed|fired|left|leavers?|quit|former|' +
  'separated|separations?|exit(?:ed|s)?|departed|departures?|laid off|redundant|withdrawn|absconded|not (?:active|employed)|no longer \\w+|contract ended'
const leaver = new RegExp(
  `^(?:\\w{1,2} |est |has |(?:salariee?|agent|employee?) |(?:in)?voluntar(?:il)?y )?(?:${gone})(?: (?:\\d|(?:le|la|en|a|au|du|des?|depuis|pour|suite|on|in|since|for|the|with|employee|staff|(?:in)?voluntar\\w+|volontaire|anticipee?|conventionnelle|economique|negocie|definiti\\w+|retraite)\\b).*)?$`,
)
const away = /^(?:depart|partie?|left) (?:en|on|for) (?:formation|conges?|mission|vacances|training|leave|holiday)\b/
const leavers = new RegExp(`\\b(?:${gone})\\b`)

/** A status, a reason or a remark that starts by saying so: `Sorti`, `Démission le 3 mars`. A `Chef de partie` is a cook. */
export const saysLeft = (text: string): boolean => leaver.test(plain(text).replace(away, 'absent'))

/** Words that say so only of an employment: a loan or an appraisal is closed too. */
export const saysClosed = (text: string): boolean =>
  /^(?:ended|closed|archived|historic|clos|(?:cloture|solde|termine|archive)e?)$/.test(plain(text))

/** Words for leaving that also name a department or a trade. The accent tells `Retraite` from `Retraité`. */
export const namesWork = (text: string): boolean =>
  /^(?:retraites?|d[eé]c[eè]s|d[eé]parts?|departures?|death|former|separations?)$/i.test(text.normalize())

/** A heading, such as `Salariés sortis en 2025`. */
export const headsLeavers = (text: string): boolean =>
  leavers.test(plain(text).replace(/\b(?:hors|sans|excluding|without) (?!effectif)\w+|\bpartie \w+|\w+ partie$/g, ''))

export const saysPresent = (text: string): boolean =>
  /^(?:\w{1,2} )?(?:acti(?:f|ve)s?|presente?s?|en (?:poste|activite|service|fonction|cours)|(?:still |currently )?employed|current|in service|working)\b/.test(
    plain(text),
  )

/** Away, or on some kind of contract, and so on the payroll. */
export const saysEmployed = (text: string): boolean =>
  saysPresent(text) ||
  /\b(?:conges?|leave|loa|maternit[ey]|parental|maladie|sick|arret|suspen\w+|absente?|detach\w+|second\w+|expat\w*|disponibilite|preavis|notice|essai|probation|sabbati\w+|cd[di]|stagiaire|titulaire|permanente?|cadres?)\b/.test(
    plain(text),
  )

export const saysCancelled = (text: string): boolean =>
  /^(?:annulee?|supprimee?|rejetee?|cancell?ed|void(?:ed)?|reversed|rejected)\b/.test(plain(text))

/** A yes, a no, or a short code other than those of ranks and of working time. */
export const isFlag = (text: string): boolean =>
  /^(?!(?:n?c|[fp]t|t[pc]|cd[di])$)(?:\w{0,3}|vrai|faux|true|false)$/.test(plain(text))

/** How many times a year, for each way of paying. Hours and days make no salary without a number of them. */
const periods: [times: number, words: RegExp, letters: string][] = [
  [1, /^(?:annuel(?:le)?s?|annee|an|annual(?:ly)?|annum|year(?:ly)?|pa)$/, 'ay'],
  [2, /^(?:semestriel(?:le)?|semestre|half yearly)$/, ''],
  [4, /^(?:trimestriel(?:le)?|trimestre|quarter(?:ly)?)$/, 'tq'],
  [12, /^(?:mensuel(?:le)?s?|mois|month(?:ly)?|pm)$/, 'm'],
  [24, /^(?:bi ?mensuel(?:le)?|quinzaine|semi ?monthly)$/, ''],
  [26, /^(?:bi ?weekly|fortnight(?:ly)?)$/, ''],
  [52, /^(?:hebdo(?:madaire)?|semaine|week(?:ly)?)$/, 'w'],
  [NaN, /^(?:horaire|heures?|hour(?:ly)?|journali(?:er|ere)|jour|day|daily)$/, 'hjd'],
]

/** `undefined` for a text that names no period. A single letter does only where the column is known to hold periods. */
export function timesAYear(text: string, hasLetters: boolean): number | undefined {
  const words = plain(text.replace(/^[^/]{1,4}\//, '')).replace(/^(?:par|per|a l|au|a la) /, '')
  return periods.find(
    ([, names, letters]) => names.test(words) || (hasLetters && words.length === 1 && letters.includes(words)),
  )?.[0]
}

const headers = {
  /** Of somebody else, or of something else than this employment. */
  foreign:
    /\b(?:conjointe?|epou[xs]e?|spouse|partner|enfants?|child(?:ren)?|dependa?e?nts?|pere|mere|marital|matrimoniale?|famil\w+|civil|mariage|marriage|diplomes?|degree|graduation|etudes|education|formation|training|badge|mutuelle|manager|remplace\w*|hand(?:ed\w*)?|permis|permit|licen[cs]e|visa|passe?port|cni|sejour|carte|card|tax|fiscale?|flsa|citizen\w*|veteran|union|syndica\w+|remote|teletravail|exempt|statut cadre|assurance|insurance|habilitation|background|immatriculation|prets?|loans?|disab\w+|handicap\w*)\b/,
  /** Days in a working life that neither start it nor end it. */
  harmlessDate:
    /\b(?:naiss\w*|birth\w*|promo\w*|avancement|augmentation|raise|increase|increment|revision|review|apprais\w+|evaluation|entretien|interview|visite|medical\w*|essai|probation|confirmation|titularisation|(?<!fin )poste|position|job|grade|echelon|coefficient|affectation|mutation|transfer|nomination|modif\w*|dernier changement|last change|rqth|maj|updated?|created?|creation|saisie|extraction|export|expir\w+|validite|delivrance|issued?|conges?|absence|arret travail|maladie|passage|bonus|(?:last|annual|sick|maternity) leave|retour|return|signature|signed|offer|candidature|application|avenant|medaille|salaire|salary|(?<!statut )paie|login|adhesion|affiliation|prevue?|previsionnel(?:le)?|theorique|estimee?|legale?|expected|planned|projected|normal|eligib\w+|next|prochaine?)\b/,
  name: /^(?:(?:pre)?noms?|(?:sur|first ?|last ?|full |employee )?name|adresse|address|ville|city)\b(?!.*\b(?:statut|status|etat)\b)/,
  work: /^(?:service|departement|direction|department|division|equipe|team|poste|fonction|metier|job title|occupation)$/,
  status:
    /\b(?:statut|status|etat|stat|(?:position|situation) (?:admin\w*|pro\w*|contrat|salarie|agent)|code (?:situation|position)|employ\w+ state|on payroll|acti(?:f|ve)|present|employed)\b|^(?:presence|effectif|archived?)$/,
  endOfContract:
    /^(?!.*\b(?:essai|probation|conges?|prevue?|expected|planned)\b)(?=.*\b(?:fin|end|expir\w+)\b).*\b(?:contrac?t|job|poste|position|emploi|affectation)\b|^(?:date )?fin validite$|\bsortante?$/,
  leaving:
    /\b(?:sortie?s?|departs?|parti|radie|radiation|rupture|demission\w*|deces|decede|retraite|attrition|term(?:d|inated|ination| reason)|leaver|leaving|left|exit(?:ed)?|separation|resigned|retired|deceased|inacti(?:f|ve))\b|^(?:motif|reason)$/,
  notOfLeaving:
    /\b(?:age|indemnites?|primes?|montant|amount|caisse|regime|taux|rate|cotisations?|risque|risk|plan|scheme|leave|days|jours|heure|lieu|place|contract|contrat|long|short|fixed|eligib\w+|ifc|droits?|complementaire|no|numero|id|prevue?)\b/,
  period: /\b(?:periodicite|periode?|frequence|frequency|unite?|basis|per)\b/,
  currency: /\b(?:devises?|monnaie|currency|ccy|curr?)\b/,
  pay: /\b(?:\w*salaires?|sal|salary|remunerations?|remu?|pay|wages?|traitement|appointements|earnings|compensation|brut|gross|assiette)\b/,
  /** Amounts that follow from the salary, or that went before it. */
  notTheSalary:
    /\b(?:net|nette|imposable|taxable|charges?|chargee?|cotisations?|contributions?|impots?|tax\w*|retenues?|cout|cost|plafon\w+|min\w*|max\w*|mid\w*|median\w*|market|band|grade|grille|horaire|hourly|journalier|daily|n ?[12]|precedente?|ancien|previous|prior|old|last year|embauche|initial|starting|cumul\w*|ytd|compte|account|code|no|id|dbo|engagement|provision|pvfb|avances?|acomptes?|advances?|base (?:cnps|cnss|ipres|urssaf))\b|^(?:derniere )?augmentation\b|\b(?:salary|pay) (?:increase|raise)$|^(?:holiday|overtime|vacation|sick) pay$/,
  besideTheSalary: /\b(?:ifc|indemnites?|primes?|bonus|13e\w*|gratification)\b/,
  payment:
    /\b(?:indemnites?|indem|ifc|primes?|allocations?|gratification|montant|amount|verse\w*|payee?s?|paid|payments?|pay|payout|severance|gratuity|benefits?|solde|complement|transaction\w*)\b/,
  notAPayment:
    /\b(?:salaires?|salary|remuneration|wages?|assiette|base|net|nette|imposable|taxable|impots?|tax|retenues?|provision|dbo|engagement|code|no|id|numero|number|matricule|compte|account|rib|iban|tel\w*|phone|annee|year|exercice|age|anciennete|service|jours|days|centre|center)\b/,
  levies: /\b(?:charges|cotisations|contributions)\b/,
}

export const headerSays = (meaning: keyof typeof headers, header: string): boolean => headers[meaning].test(headerWords(header))
