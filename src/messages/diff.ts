/** Why a golden moved, and what moved, in words. */
import type { DataChange, DiffCause, DiffSummary, MovedFigure, Unfrozen } from '../model/results/diff.ts'
import { figureGroups, groupsHolding, maturityBands, namesOf, unitAt } from '../model/results/fields.ts'
import type { Cell } from '../model/results/table.ts'
import type { Key } from '../model/terms/key.ts'
import { sensitivityKeys } from '../model/terms/sensitivities.ts'
import { termKeys } from '../model/terms/terms.ts'
import type { Language, Text } from '../model/text.ts'
import { anomalyNames } from './anomalies/rules.ts'
import { counted, formatFigure, formatGap, formatNumber, formatPercent, inBoth } from './format.ts'
import { partNames } from './keys/facts.ts'
import { sensitivityNames } from './keys/sensitivities.ts'
import { tableForms, uncapitalised } from './keys/tables.ts'
import { categoryName, causeNames, entityName, fieldNames, figureNames, headcountNames, namesIn } from './terms.ts'
import { nameIn, wordValue, yesOrNo } from './values.ts'
import { ageBandName, fundNames, judgementNames, judgementOf, takenFrom, yearEndKeys } from './year-end/names.ts'

const keyNames: Record<string, Text> = {
  ...namesIn(termKeys),
  ...Object.fromEntries(
    Object.entries(tableForms).map(([key, { name }]) => [key, inBoth((language) => uncapitalised(name[language]))]),
  ),
  ...partNames,
  ...namesOf(figureGroups),
  ...fieldNames,
  ...figureNames,
  ...causeNames,
  ...sensitivityNames,
  ...namesOf(maturityBands),
  ...yearEndKeys,
  hires: headcountNames.hires,
  exits: headcountNames.exits,
  photos: { fr: 'Photo', en: 'Photo' },
  anomalies: { fr: 'Anomalies', en: 'Anomalies' },
  events: { fr: 'Événements', en: 'Events' },
  movements: { fr: 'Mouvements', en: 'Movements' },
  from: { fr: 'de', en: 'from' },
  to: { fr: 'à', en: 'to' },
  length: { fr: 'nombre', en: 'count' },
  plan: { fr: 'Régime', en: 'Plan' },
  at: { fr: 'à', en: 'at' },
  census: { fr: 'selon le fichier', en: 'from the census' },
  size: { fr: 'ampleur', en: 'size' },
  content: { fr: 'contenu de la table', en: 'content of the table' },
  shift: { fr: 'décalage d’âge', en: 'age shift' },
  scale: { fr: 'coefficient', en: 'scale' },
  bands: { fr: 'tranche', en: 'band' },
  steps: { fr: 'palier', en: 'step' },
  best_of: { fr: 'barème', en: 'scale' },
  sum_of: { fr: 'barème ajouté', en: 'added scale' },
  min_service: { fr: 'ancienneté minimale', en: 'minimum service' },
  min_months: { fr: 'plancher en mois', en: 'minimum months' },
  max_months: { fr: 'plafond en mois', en: 'cap in months' },
  factor: { fr: 'coefficient', en: 'factor' },
  exchange_rate: { fr: 'Taux de change', en: 'Exchange rate' },
  portable_service: fieldNames.portable,
  acknowledge: { fr: 'Justification', en: 'Acknowledgement' },
  code: { fr: 'anomalie', en: 'anomaly' },
  reason: { fr: 'motif', en: 'reason' },
  employee: { fr: 'salarié', en: 'employee' },
}

const sideNames: Record<string, Text> = { opening: headcountNames.opening, closing: headcountNames.closing }

/** What follows one of these is a user's name, never a key to translate. */
const groups = new Set<string>([...groupsHolding('named'), 'employees', 'categories'])
const silent = new Set([...groups, 'basis', 'benefits'])
const lists = new Set<string>([...groupsHolding('list'), 'photos', 'events', 'anomalies', 'best_of', 'sum_of', 'acknowledge'])

/** The key of a basis, a plan or the sensitivities that stands at that place in a path, if one does. */
function keyAt(path: string[], index: number): Key | undefined {
  const [parent, name] = [path[index - 1], path[index]]
  if (groups.has(parent) || parent === 'benefits') return undefined
  const isTerms = path.slice(0, index).some((key, at) => (key === 'basis' || key === 'plan') && !groups.has(path[at - 1]))
  const table: Record<string, Key> = isTerms ? termKeys : parent === 'sensitivities' ? sensitivityKeys : {}
  return Object.hasOwn(table, name) ? table[name] : undefined
}

/** Keys that mean something else in a result. */
const twofold = new Set(['service', 'dismissal', ...Object.keys(sensitivityKeys)])

/** A waterfall's own keys, which mean something else anywhere else. */
function yearEndName([first, ...rest]: string[], index: number, language: Language): string | undefined {
  const key = rest[index - 1]
  const among = (names: Record<string, Text>): string | undefined =>
    Object.hasOwn(names, key) ? names[key][language] : undefined
  if (index === 0) return undefined
  if (first === 'assets') return index === 1 ? entityName(key, language) : among(fundNames)
  if (first === 'classify' || first === 'classification') return among(judgementNames)
  if (first === 'experience' && index === 2 && rest[0] === 'by_age' && /^\d+$/.test(key)) return ageBandName(key, language)
  return first === 'opening' && index === 1 ? among({ from: takenFrom }) : undefined
}

/** `['entities', 'CI', 'dbo']` as `CI › Obligation (DBO)`: a result's path, or an assumption's. Lists count from 1. */
export function wordPath(path: string[], language: Language): string {
  const parts = path.flatMap((key, index) => {
    const parent = path[index - 1]
    const last = index === path.length - 1
    const own = yearEndName(path, index, language)
    if (own) return [own]
    if (groups.has(parent) && key !== 'length')
      return [parent === 'entities' ? entityName(key, language) : parent === 'categories' ? categoryName(key, language) : key]
    if (twofold.has(key) && keyAt(path, index)) return [keyAt(path, index)!.name[language]]
    if (lists.has(parent) && /^\d+$/.test(key)) return [String(Number(key) + 1)]
    if (silent.has(key) && !last && path[index + 1] !== 'length') return []
    const names = Object.hasOwn(sideNames, key) && (!last || path[0] === 'periods') ? sideNames : keyNames
    return [Object.hasOwn(names, key) ? names[key][language] : key]
  })
  return parts.join(' › ')
}

export function wordAssumption(path: string[], given: string | number | boolean | null, language: Language): string {
  const key = path.map((_, index) => keyAt(path, index)).findLast(Boolean)
  // A default is never stored, but what a category leaves out is the general value.
  const value = given ?? (path.includes('categories') ? undefined : (key?.default as string | number | undefined))
  if (value === undefined) return { fr: 'non indiqué', en: 'not given' }[language]
  if (typeof value === 'boolean') return yesOrNo[String(value)][language]
  if (path[0] === 'acknowledge' && path.at(-1) === 'code') return nameIn(anomalyNames, String(value), language)
  if (typeof value === 'string')
    return (
      (key ? key.options?.[value] : judgementOf(path.at(-1)!, value))?.name[language] ?? wordValue(path.at(-1)!, value, language)
    )
  return key?.unit === 'rate' ? formatPercent(value, language) : formatNumber(value, language, 10)
}

function wordCell(key: string, cell: Cell, language: Language): string {
  if (cell === null) return { fr: 'vide', en: 'empty' }[language]
  if (Array.isArray(cell)) return String(cell.length)
  if (typeof cell === 'number') return formatFigure(cell, language)
  return wordValue(key, cell, language)
}

const colon: Text = { fr: ' : ', en: ': ' }

export function wordDataChange({ employee, field, before, after, file, row }: DataChange, language: Language): string {
  const place = `${file}, ${{ fr: 'ligne', en: 'row' }[language]} ${row}`
  const path = /^\d/.test(field) ? ['photos', ...field.split('.')] : field.split('.')
  return `${employee}, ${wordPath(path, language)}${colon[language]}${wordCell(path.at(-1)!, before, language)} → ${wordCell(path.at(-1)!, after, language)} (${place})`
}

function wordEmployeeCounts(counts: [count: number, fr: string, en: string][], language: Language): string {
  return counts
    .filter(([count]) => count > 0)
    .map(([count, fr, en]) =>
      language === 'fr' ? counted(count, 'fr', `salarié ${fr}`, `salariés ${fr}s`) : `${counted(count, 'en', 'employee')} ${en}`,
    )
    .join(', ')
}

export function wordCause(cause: DiffCause, language: Language): string {
  if (cause.kind === 'engine') {
    return {
      fr: 'Mêmes données, mêmes hypothèses, et pourtant un autre résultat : c’est le calcul lui-même qui a changé.',
      en: 'The same data and assumptions gave another output: the calculation itself has changed.',
    }[language]
  }
  if (cause.kind === 'mend') {
    const lead = { fr: 'Corrigé dans Etalon depuis l’approbation', en: 'Mended in Etalon since the approval' }[language]
    return lead + colon[language] + cause.text[language]
  }
  if (cause.kind === 'assumption') {
    const [before, after] = [cause.before, cause.after].map((value) => wordAssumption(cause.path, value, language))
    return `${wordPath(cause.path, language)}${colon[language]}${before} → ${after}`
  }
  const counts = wordEmployeeCounts(
    [
      [cause.changed, 'modifié', 'changed'],
      [cause.added, 'ajouté', 'added'],
      [cause.missing, 'retiré', 'removed'],
    ],
    language,
  )
  const lead = { fr: 'Les données ont changé dans', en: 'The data changed in' }[language]
  return `${lead} ${cause.files.join(', ')}${counts && colon[language]}${counts}`
}

export function wordMovedFigure({ path, before, after }: MovedFigure, language: Language): string {
  const isRate = unitAt(path) === 'rate'
  const worded = (value: string | number): string =>
    typeof value === 'string'
      ? wordAssumption(path, value, language)
      : isRate
        ? formatPercent(value, language, 4)
        : formatFigure(value, language)
  const gap =
    typeof before === 'number' && typeof after === 'number' && !isRate ? ` (${formatGap(after - before, language)})` : ''
  const [from, to] = [before, after].map((value) => (value === null ? 'absent' : worded(value)))
  return `${wordPath(path, language)}${colon[language]}${from} → ${to}${gap}`
}

export function wordUnfrozen({ figures, anomalies }: Unfrozen, language: Language): string {
  const names = [...figures.map((name) => wordPath([name], language)), ...anomalies.map((code) => anomalyNames[code][language])]
  return {
    fr: `Ce golden date d’une version qui ne donnait pas encore : ${names.join(', ')}. Approuvez-le de nouveau pour les figer aussi.`,
    en: `This golden dates from a version that did not yet give: ${names.join(', ')}. Approve it again to freeze them too.`,
  }[language]
}

/** How much moved, as one phrase. */
export function wordExtent({ figures, employees, fields, anomalies }: DiffSummary, language: Language): string {
  const some = (count: number, fr: [string, string], en: [string, string]): string =>
    count > 0 ? counted(count, language, ...(language === 'fr' ? fr : en)) : ''
  const people: [number, string, string][] = [
    [employees.moved, 'touché', 'moved'],
    [employees.added, 'ajouté', 'added'],
    [employees.missing, 'manquant', 'missing'],
  ]
  return [
    some(figures.length, ['total modifié', 'totaux modifiés'], ['total moved', 'totals moved']),
    wordEmployeeCounts(people, language),
    some(
      fields.added.length + fields.missing.length,
      ['champ ajouté ou retiré', 'champs ajoutés ou retirés'],
      ['field added or gone', 'fields added or gone'],
    ),
    some(anomalies.added, ['nouvelle anomalie', 'nouvelles anomalies'], ['new anomaly', 'new anomalies']),
    some(anomalies.missing, ['anomalie disparue', 'anomalies disparues'], ['anomaly gone', 'anomalies gone']),
  ]
    .filter(Boolean)
    .join(', ')
}
