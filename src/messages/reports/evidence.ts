/** Making and checking evidence, in the words that the terminal and the app share. */
import type {
  Discrepancy,
  EvidenceStep,
  Inventory,
  Mended,
  Replay,
  SignerState,
  Verification,
  Versions,
} from '../../model/evidence.ts'
import { remembered } from '../../model/remembered.ts'
import type { Campaign, Outcome } from '../../model/results/outcome.ts'
import type { Language, Text } from '../../model/text.ts'
import { anomalyNames } from '../anomalies/anomalies.ts'
import { verdictName, wordCounts } from '../campaign.ts'
import { wordPath } from '../diff.ts'
import { counted, formatDay, formatNumber, inBoth } from '../format.ts'
import { originNames, severityNames, statusNames } from '../terms.ts'
import { matchNames } from './comparison.ts'
import { nameIn, wordValue } from '../values.ts'

export const evidenceWords = {
  integrity: { fr: 'Intégrité', en: 'Integrity' },
  signature: { fr: 'Signature', en: 'Signature' },
  verdict: { fr: 'Verdict', en: 'Verdict' },
  replay: { fr: 'Rejeu', en: 'Replay' },
  digest: { fr: 'Empreinte de l’archive', en: 'Archive’s digest' },
  key: { fr: 'Empreinte de la clé', en: 'Key’s fingerprint' },
  changed: { fr: 'Modifié', en: 'Changed' },
  missing: { fr: 'Manquant', en: 'Missing' },
  added: { fr: 'Ajouté', en: 'Added' },
  signed: { fr: 'Archive signée.', en: 'The archive is signed.' },
  noVerdict: {
    fr: 'Non lu : celui d’une archive altérée ne vaut rien.',
    en: 'Not read: that of an altered archive is worth nothing.',
  },
  refusedToday: {
    fr: 'Accepté dans l’archive, refusé par cette version',
    en: 'Accepted in the archive, refused by this version',
  },
  notReplayed: { fr: 'Les calculs n’ont pas été refaits.', en: 'The calculations were not redone.' },
  passOn: {
    fr: 'Remettez cette empreinte à l’auditeur par une autre voie que l’archive.',
    en: 'Give this digest to the auditor by another route than the archive.',
  },
  compareDigest: {
    fr: 'Comparez cette empreinte à celle qui vous a été remise par une autre voie.',
    en: 'Compare this digest with the one that you were given by another route.',
  },
  passphrase: { fr: 'Phrase secrète', en: 'Passphrase' },
  passphraseAgain: { fr: 'Phrase secrète, à nouveau', en: 'Passphrase again' },
  withOriginals: {
    fr: 'Les fichiers reçus sont joints tels quels, avec toutes leurs colonnes : noms, adresses ou coordonnées bancaires, s’ils en ont.',
    en: 'The files as received are included, with all their columns: names, addresses or bank details, if they have any.',
  },
  columnsOnly: {
    fr: 'Seules les colonnes que lisent les calculs sont reprises, avec l’empreinte SHA-256 de chaque fichier reçu.',
    en: 'Only the columns that the calculations read are included, with the SHA-256 of each file as received.',
  },
} satisfies Record<string, Text>

export const stepNames: Record<EvidenceStep, Text> = {
  snapshot: { fr: 'Copie du corpus', en: 'Copying the corpus' },
  run: { fr: 'Exécution des scénarios', en: 'Running the scenarios' },
  strength: { fr: 'Essai des erreurs types', en: 'Planting typical mistakes' },
  results: { fr: 'Écriture des résultats', en: 'Writing the results' },
  pack: { fr: 'Écriture de l’archive', en: 'Writing the archive' },
  check: { fr: 'Contrôle des fichiers', en: 'Checking the files' },
  compare: { fr: 'Comparaison des chiffres', en: 'Comparing the figures' },
}

export const signerStates: Record<SignerState, Text> = {
  unsigned: { fr: 'Archive non signée.', en: 'The archive is unsigned.' },
  unknown: {
    fr: 'Signée par une clé inconnue. Pour savoir qui a signé, donnez la clé publique du signataire.',
    en: 'Signed by an unknown key. To know who signed, give the signer’s public key.',
  },
  trusted: { fr: 'Signée par la clé indiquée.', en: 'Signed by the key given.' },
  other: { fr: 'Signée par une autre clé que celle indiquée.', en: 'Signed by another key than the one given.' },
  invalid: { fr: 'Signature non valable pour ce contenu.', en: 'The signature is not valid for these contents.' },
}

export const colon: Text = { fr: '\u00a0: ', en: ': ' }

/** `2025-12-31 14:05 UTC`. */
export const wordMoment = (iso: string, language: Language): string => `${formatDay(iso, language)} ${iso.slice(11, 16)} UTC`

export const wordVersions = ({ etalon, runtime }: Versions): string => `Etalon ${etalon} (${runtime})`

export function wordIntegrity({ intact, files, changed, missing, added }: Verification): Text {
  const faults = changed.length + missing.length + added.length
  return intact
    ? {
        fr: `Archive intacte (${counted(files, 'fr', 'fichier contrôlé', 'fichiers contrôlés')}).`,
        en: `The archive is intact (${counted(files, 'en', 'file')} checked).`,
      }
    : {
        fr: `Archive altérée (${counted(faults, 'fr', 'fichier')} en cause).`,
        en: `The archive has been altered (${counted(faults, 'en', 'file')} at fault).`,
      }
}

export const wordVerdict = (campaign: Pick<Campaign, 'verdict' | 'counts'>): Text =>
  inBoth((language) => `${verdictName(campaign)[language]}. ${wordCounts(campaign.counts, language)}.`)

/** Each mend once, with the first of the scenarios and files that it bears on. */
function wordMended(mended: Mended[], language: Language): string {
  const byText = new Map<string, string[]>()
  for (const { subject, text } of mended) remembered(byText, text[language], () => []).push(subject)
  const lead = { fr: 'Corrigé dans Etalon depuis l’archive', en: 'Mended in Etalon since the archive' }[language]
  const named = (all: string[]): string => all.slice(0, 3).join(', ') + (all.length > 3 ? '…' : '')
  return [...byText].map(([text, all]) => ` ${lead} (${named(all)})${colon[language]}${text}`).join('')
}

export function wordReplay({ scenarios, employees, originals, refused, mended, discrepancies: { count } }: Replay): Text {
  if (count > 0 && count === refused) {
    return {
      fr: `Cette version d’Etalon refuse une partie de ce que l’archive acceptait (${counted(count, 'fr', 'refus', 'refus')}). Tout ce qu’elle a recalculé donne les mêmes chiffres.`,
      en: `This version of Etalon refuses some of what the archive accepted (${counted(count, 'en', 'refusal')}). All that it worked out again gives the same figures.`,
    }
  }
  if (count > 0) {
    return {
      fr: `Le rejeu diffère de l’archive (${counted(count, 'fr', 'écart')}).${wordMended(mended, 'fr')}`,
      en: `The replay differs from the archive (${counted(count, 'en', 'difference')}).${wordMended(mended, 'en')}`,
    }
  }
  const sources = {
    fr: ` Fichiers reçus relus, et conformes aux colonnes archivées : ${formatNumber(originals, 'fr')}.`,
    en: ` Originals read again, and true to the archived columns: ${formatNumber(originals, 'en')}.`,
  }
  const same = {
    fr: `Mêmes statuts et mêmes chiffres (${counted(scenarios, 'fr', 'scénario')}, ${counted(employees, 'fr', 'résultat individuel', 'résultats individuels')}).`,
    en: `The same statuses and figures (${counted(scenarios, 'en', 'scenario')}, ${counted(employees, 'en', 'per-employee result')}).`,
  }
  return inBoth((language) => same[language] + (originals > 0 ? sources[language] : ''))
}

const subjects = new Map<string, Text>([
  ['status', { fr: 'Statut', en: 'Status' }],
  [
    'status timeout',
    { fr: 'Statut (délai dépassé sur l’un des deux ordinateurs)', en: 'Status (timed out on one of the two computers)' },
  ],
  ['golden', { fr: 'Golden', en: 'Golden' }],
  ['reported', { fr: 'Totaux d’un tiers', en: 'Reported totals' }],
  ['sample', { fr: 'Échantillon', en: 'Sample' }],
  ['onlyOurs', matchNames.onlyOurs],
  ['results', { fr: 'Résultats par salarié', en: 'Per-employee results' }],
  ['employees', { fr: 'Salarié', en: 'Employee' }],
  ['fields', { fr: 'Champ des résultats par salarié', en: 'Field of the per-employee results' }],
  ['type', { fr: 'Type', en: 'Type' }],
  ['origin', { fr: 'Origine de l’oracle', en: 'Origin of the oracle' }],
  ['reference', { fr: 'Référence', en: 'Reference' }],
  ['covers', { fr: 'Exigence couverte', en: 'Requirement covered' }],
  ['compare', { fr: 'Rapprochement', en: 'Comparison' }],
  ['compared', { fr: 'salariés rapprochés', en: 'employees compared' }],
  ['columns', { fr: 'colonne', en: 'column' }],
  ['field', { fr: 'champ', en: 'field' }],
  ['ours', { fr: 'total d’Etalon', en: 'Etalon’s total' }],
  ['theirs', { fr: 'total de l’autre calcul', en: 'the other total' }],
  ['outsideTolerance', { fr: 'salariés hors tolérance', en: 'employees outside the tolerance' }],
  ['sha256', { fr: 'SHA-256 du fichier reçu', en: 'SHA-256 of the original' }],
  ['fingerprint', { fr: 'Colonnes lues dans le fichier reçu', en: 'Columns read from the original' }],
])

/** A figure's path is worded as in a diff. The others lead to what the archive claims of a scenario. */
function wordDiscrepancyPath(path: string[], language: Language): string {
  const whole = subjects.get(path.join(' '))
  if (whole) return whole[language]
  if (!['reference', 'covers', 'compare'].includes(path[0])) return wordPath(path, language)
  return path.map((key) => subjects.get(key)?.[language] ?? (/^\d+$/.test(key) ? Number(key) + 1 : key)).join(' › ')
}

function wordRecorded(path: string[], value: Discrepancy['archived'], language: Language): string {
  if (value === null) return 'absent'
  if (typeof value === 'number') return formatNumber(value, language, 10)
  // A whole group of figures that one side lacks is recorded as JSON.
  if (/^[[{]/.test(value)) return { fr: 'présent', en: 'present' }[language]
  if (path[0] === 'fields' || path.at(-1) === 'field') return wordPath([value], language)
  if (path[0] === 'anomalies') {
    const [code, severity, ...employee] = value.split(' ')
    return [nameIn(anomalyNames, code, language), nameIn(severityNames, severity, language), employee.join(' ')]
      .filter(Boolean)
      .join(', ')
  }
  if (path[0] === 'status') return nameIn(statusNames, value, language)
  return path[0] === 'origin' ? nameIn(originNames, value, language) : wordValue(path.at(-1)!, value, language)
}

export function wordDiscrepancy({ subject, path, archived, replayed, refusal }: Discrepancy, language: Language): string {
  if (refusal) return `${subject} › ${evidenceWords.refusedToday[language]}${colon[language]}${refusal[language]}`
  const [before, after] = [archived, replayed].map((value) => wordRecorded(path, value, language))
  const what = wordDiscrepancyPath(path, language)
  const sides = { fr: `${before} dans l’archive, ${after} au rejeu`, en: `${before} in the archive, ${after} on replay` }
  return `${subject} › ${what}${colon[language]}${sides[language]}`
}

export function wordPersonalData({ datasets, goldens, inline }: Inventory): Text {
  const people = datasets.filter(({ rows }) => rows !== null)
  const rows = people.reduce((sum, dataset) => sum + dataset.rows!, 0)
  const parts: (Text | false)[] = [
    {
      fr: `Données personnelles : ${counted(rows, 'fr', 'ligne')}, dans ${counted(people.length, 'fr', 'fichier')}`,
      en: `Personal data: ${counted(rows, 'en', 'row')}, in ${counted(people.length, 'en', 'file')}`,
    },
    goldens > 0 && inBoth((language) => counted(goldens, language, 'golden')),
    inline > 0 && {
      fr: `${counted(inline, 'fr', 'manifeste ou oracle', 'manifestes ou oracles')} où des salariés sont saisis`,
      en: `${counted(inline, 'en', 'manifest or oracle', 'manifests or oracles')} with employees typed in`,
    },
  ]
  const separator = { fr: ' ; ', en: '; ' }
  return inBoth((language) => `${parts.flatMap((part) => (part ? [part[language]] : [])).join(separator[language])}.`)
}

export const leftOutFiles = (files: string[]): Text => ({
  fr: `Illisibles, et donc laissés hors de l’archive : ${files.join(', ')}.`,
  en: `Unreadable, and so left out of the archive: ${files.join(', ')}.`,
})

export const madeOn = (corpus: string, startedAt: string, versions: Versions): Text => ({
  fr: `${corpus}, exécuté le ${wordMoment(startedAt, 'fr')} par ${wordVersions(versions)}.`,
  en: `${corpus}, run on ${wordMoment(startedAt, 'en')} by ${wordVersions(versions)}.`,
})

export const written = (file: string): Text => ({ fr: `Fichier écrit : ${file}`, en: `Written: ${file}` })

export const keyMade = (privateFile: string, publicFile: string): Text => ({
  fr: `Gardez pour vous ${privateFile} et sa phrase secrète. Remettez ${publicFile} à l’auditeur.`,
  en: `Keep ${privateFile} and its passphrase to yourself. Give ${publicFile} to the auditor.`,
})

export const logLines = {
  started: { fr: 'Début de l’export.', en: 'Export started.' },
  copied: (files: number): Text => ({
    fr: `Corpus copié : ${counted(files, 'fr', 'fichier')}. La campagne s’exécute sur cette copie.`,
    en: `Corpus copied: ${counted(files, 'en', 'file')}. The campaign runs on this copy.`,
  }),
  outcome: ({ id, status, seconds }: Outcome): Text =>
    inBoth((language) => `${id}${colon[language]}${statusNames[status][language]} (${formatNumber(seconds, language, 3, 3)} s)`),
  finished: wordVerdict,
  packing: { fr: 'Résultats écrits. Écriture de l’archive.', en: 'Results written. Writing the archive.' },
}
