/** The label of each key of a corpus's files, in forms and wherever a fault is located. */
import type { KeyPath } from '../../model/values/issue.ts'
import type { Language, Text } from '../../model/text.ts'
import { sensitivityKeys } from '../../model/terms/sensitivities.ts'
import { termKeys, type Cause } from '../../model/terms/terms.ts'
import { partNames } from '../keys/facts.ts'
import { tableForms } from '../keys/tables.ts'
import { causeNames, fieldNames, headcountNames, namesIn } from '../terms.ts'
import { nameIn } from '../values.ts'
import { fundNames, judgementNames, takenFrom, yearEndKeys } from '../year-end/names.ts'

const keyLabels: Record<string, Text> = {
  ...fieldNames,
  ...causeNames,
  ...namesIn(tableForms),
  ...partNames,
  ...namesIn(termKeys),
  ...yearEndKeys,
  from: takenFrom,
  id: { fr: 'Identifiant', en: 'Id' },
  name: { fr: 'Nom', en: 'Name' },
  title: { fr: 'Titre', en: 'Title' },
  type: { fr: 'Type', en: 'Type' },
  reference: { fr: 'Référence', en: 'Reference' },
  given: { fr: 'Étant donné', en: 'Given' },
  when: { fr: 'Quand', en: 'When' },
  then: { fr: 'Alors', en: 'Then' }, // oxlint-disable-line unicorn/no-thenable
  tags: { fr: 'Étiquettes', en: 'Tags' },
  covers: { fr: 'Exigences couvertes', en: 'Requirements covered' },
  timeout: { fr: 'Délai maximal (secondes)', en: 'Time-out (seconds)' },
  oracle: { fr: 'Oracle', en: 'Oracle' },
  pipeline: { fr: 'Calcul', en: 'Calculation' },
  inputs: { fr: 'Données et hypothèses', en: 'Inputs' },
  expect: { fr: 'Attentes', en: 'Expectations' },
  cases: { fr: 'Cas', en: 'Cases' },

  opening: headcountNames.opening,
  closing: headcountNames.closing,
  photos: { fr: 'Photos', en: 'Photos' },
  census: { fr: 'Effectif', en: 'Census' },
  files: { fr: 'Fichiers', en: 'Files' },
  ids: { fr: 'Matricules', en: 'Employee ids' },
  basis: { fr: 'Base d’hypothèses', en: 'Basis' },
  plan: { fr: 'Régime', en: 'Plan' },
  entities: { fr: 'Entités', en: 'Entities' },
  exchange_rate: { fr: 'Taux de change', en: 'Exchange rate' },
  currency: { fr: 'Devise', en: 'Currency' },
  sensitivities: { fr: 'Sensibilités', en: 'Sensitivities' },
  movements: { fr: 'Mouvements', en: 'Movements' },
  portable_service: { fr: 'Ancienneté reprise au transfert', en: 'Service portable on transfer' },
  acknowledge: { fr: 'Anomalies justifiées', en: 'Acknowledged anomalies' },
  reason: { fr: 'Motif', en: 'Reason' },

  golden: { fr: 'Golden', en: 'Golden' },
  assertions: { fr: 'Assertions', en: 'Assertions' },
  path: { fr: 'Résultat', en: 'Figure' },
  op: { fr: 'Condition', en: 'Condition' },
  value: { fr: 'Valeur', en: 'Value' },
  abs: { fr: 'Tolérance absolue', en: 'Absolute tolerance' },
  rel: { fr: 'Tolérance relative', en: 'Relative tolerance' },
  total_rel: { fr: 'Tolérance sur le total', en: 'Tolerance on the total' },
  reported: { fr: 'Totaux d’un tiers', en: 'Reported totals' },
  figures: { fr: 'Chiffres', en: 'Figures' },
  compare: { fr: 'Contre-calcul', en: 'Comparison' },
  file: { fr: 'Fichier', en: 'File' },
  sheet: { fr: 'Feuille', en: 'Sheet' },
  key: { fr: 'Colonne du matricule', en: 'Id column' },
  columns: { fr: 'Colonnes', en: 'Columns' },
  sample: { fr: 'Échantillon', en: 'Sample' },
  anomalies: { fr: 'Anomalies attendues', en: 'Expected anomalies' },
  no_anomalies: { fr: 'Anomalies exclues', en: 'Anomalies ruled out' },
  code: { fr: 'Anomalie', en: 'Anomaly' },
  employee: fieldNames.id,
  severity: { fr: 'Gravité', en: 'Severity' },
  count: { fr: 'Nombre', en: 'Count' },
  must_mention: { fr: 'Le message cite', en: 'The message mentions' },
  must_not_mention: { fr: 'Le message ne cite pas', en: 'The message does not mention' },

  table: { fr: 'Table', en: 'Table' },
  shift: { fr: 'Décalage d’âge (années)', en: 'Age shift (years)' },
  scale: { fr: 'Coefficient sur les qx', en: 'Factor on qx' },
  categories: { fr: 'Catégories', en: 'Categories' },

  origin: { fr: 'Origine', en: 'Origin' },
  source: { fr: 'Source', en: 'Source' },
  derivation: { fr: 'Démonstration', en: 'Derivation' },
  seals: { fr: 'Sceaux', en: 'Seals' },
  text: { fr: 'Énoncé', en: 'Statement' },
  untestable: { fr: 'Non testable', en: 'Untestable' },
  impact: { fr: 'Incidence', en: 'Impact' },

  header_row: { fr: 'Ligne des en-têtes', en: 'Header row' },
  ignore: { fr: 'Colonnes ignorées', en: 'Ignored columns' },
  values: { fr: 'Codes', en: 'Codes' },
  date_order: { fr: 'Ordre des dates', en: 'Date order' },
  date_system: { fr: 'Calendrier Excel', en: 'Excel calendar' },
  swapped_dates: { fr: 'Jour et mois inversés par Excel', en: 'Day and month swapped by Excel' },
  decimal: { fr: 'Séparateur décimal', en: 'Decimal mark' },
  rates: { fr: 'Unité des taux', en: 'Unit of rates' },
  encoding: { fr: 'Encodage', en: 'Encoding' },
  corrections: { fr: 'Corrections', en: 'Corrections' },
  exclude: { fr: 'Exclusions', en: 'Exclusions' },
  row: { fr: 'Ligne', en: 'Row' },
}

export function keyLabel(key: string | number, language: Language): string {
  if (typeof key === 'number') return String(key + 1)
  return Object.hasOwn(keyLabels, key) ? keyLabels[key][language] : key.trim()
}

/** What follows one of these is the user's own name. */
const named = new Set<unknown>(['entities', 'categories', 'files', 'assets'])
const silent = new Set<unknown>(['inputs', 'expect', 'benefits'])

/** `['inputs', 'basis', 'discount']` as `Basis › Discount rate`. */
export function wordPlace(path: KeyPath, language: Language): string {
  const parts = path.map((key, index) => {
    if (named.has(path[index - 1])) return String(key).trim()
    const own = path[index - 2] === 'assets' ? fundNames : path[index - 1] === 'classify' ? judgementNames : {}
    if (Object.hasOwn(own, key)) return nameIn(own, String(key), language)
    if (path[index - 1] === 'benefits' && Object.hasOwn(causeNames, key)) return causeNames[key as Cause][language]
    if (path[index - 1] === 'sensitivities' && Object.hasOwn(sensitivityKeys, key))
      return namesIn<string>(sensitivityKeys)[key][language]
    return silent.has(key) && index < path.length - 1 ? '' : keyLabel(key, language)
  })
  return parts.filter(Boolean).join(' › ')
}
