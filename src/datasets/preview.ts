import {
  censusReading,
  type CurveFile,
  type Dataset,
  type ExtraField,
  type Field,
  type MortalityFile,
} from '../model/datasets/dataset.ts'
import { Problem } from '../model/failure.ts'
import {
  blankPreview,
  type Preview,
  type PreviewColumn,
  type PreviewKind,
  type ReadRow,
  type UnknownValue,
} from '../model/datasets/preview.ts'
import type { DatasetSettings } from '../model/datasets/settings.ts'
import { codeNames } from '../messages/datasets/values.ts'
import { cellReaders, pointsOf } from './canonical/write.ts'
import { cellText, columnLetter, isBroken } from './cells/cell.ts'
import { codeLists, type CodeField } from './cells/codes.ts'
import { Context, Unsettled, type DatasetFile } from './context.ts'
import { locate, type Located, type Table } from './headers/locate.ts'
import { positionsOf, referenceTo } from './headers/match.ts'
import { shapes } from './headers/shapes.ts'
import { columnsOf } from './layout.ts'
import { matcherFor, readLocated, sharesSettings } from './read.ts'
import { openSheets } from './sheets/open.ts'
import type { Sheet } from './sheets/sheet.ts'

const SHOWN = 50

interface Previewed {
  preview: Preview
  dataset: Dataset | null
}

/**
 * Reads a file as far as it can be read, and says what stands in the way. It guesses the kind unless given one.
 * The optional columns of a census are shown too. A question about them is no failure, since a scenario may not need them.
 */
export async function previewDataset(file: DatasetFile, kind?: PreviewKind): Promise<Previewed> {
  const usual = await previewWith(file, kind, [])
  const corrected = (file.settings.corrections ?? []).flatMap(Object.keys)
  const { extra } = censusReading([...corrected, ...usual.preview.columns.map(({ field }) => field ?? '')])
  if (usual.dataset?.kind !== 'census' || !extra) return usual
  const whole = await previewWith(file, 'census', extra)
  const { question } = whole.preview
  return question ? { ...usual, preview: { ...usual.preview, question } } : whole
}

async function previewWith(file: DatasetFile, kind: PreviewKind | undefined, extra: ExtraField[]): Promise<Previewed> {
  const context = new Context(file, extra)
  const preview = blankPreview(ofKind(kind ?? 'census'), context.notes)
  try {
    const sheets = await openSheets(context, file.bytes)
    preview.sheets = sheets.flatMap(({ name, hidden }) => (name === null ? [] : [{ name, hidden }]))
    const best = await likeliest(context, sheets, kind ? [kind] : (Object.keys(shapes) as PreviewKind[]))
    Object.assign(preview, ofKind(best.kind), layoutShown(best.table, file.settings))
    context.isShared = await sharesSettings(file, sheets, best.kind)
    const dataset = await readLocated(context, sheets, best, matcherFor(best, file.settings))
    return { preview: { ...preview, ...rowsShown(dataset), unknownValues: unknownValues(dataset, file.settings) }, dataset }
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    return {
      preview: { ...preview, failures: error.failures, question: error instanceof Unsettled ? error.question : null },
      dataset: null,
    }
  }
}

function ofKind(kind: PreviewKind): Pick<Preview, 'kind' | 'fields'> {
  const { rules, required } = shapes[kind]
  const isRequired = (field: string): boolean => required.some((fields) => fields.length === 1 && fields[0] === field)
  return { kind, fields: (Object.keys(rules) as Field[]).map((field) => ({ field, required: isRequired(field) })) }
}

async function likeliest(context: Context, sheets: Sheet[], kinds: PreviewKind[]): Promise<Located & { kind: PreviewKind }> {
  const guesses = []
  for (const kind of kinds) guesses.push({ kind, ...(await locate(context, sheets, matcherFor({ kind }, context.settings))) })
  const worth = ({ table: { match } }: Located): number => match.score + (match.fits ? 1.25 : 0)
  return guesses.reduce((best, guess) => (worth(guess) > worth(best) ? guess : best))
}

function layoutShown(
  { sheet, head, headers, headerRow, match }: Table,
  { keep = {}, period }: DatasetSettings,
): Pick<Preview, 'sheet' | 'rawRows' | 'headerRow' | 'columns'> {
  const count = Math.max(SHOWN, head.numbers.indexOf(headerRow) + 10)
  const rows = head.rows.slice(0, count).map((cells) => cells.map((cell) => cellText(cell).slice(0, 200)))
  const width = Math.max(0, ...rows.map((cells) => cells.findLastIndex((text) => text !== '') + 1))
  const fields = new Map<number, string>()
  for (const [field, positions] of match.found) if (positions.length === 1) fields.set(positions[0], field)
  for (const [field, parts] of match.named) {
    for (const positions of parts) if (positions.length === 1 && !fields.has(positions[0])) fields.set(positions[0], field)
  }
  const [kept, periods] = [Object.keys(keep), period ? [period] : []].map((names) =>
    names.flatMap((name) => positionsOf(name, headers)),
  )
  const column = (position: number): PreviewColumn => ({
    letter: columnLetter(position),
    header: headers[position] ?? '',
    reference: referenceTo(position, headers),
    field: (fields.get(position) as Field | undefined) ?? null,
    setting: kept.includes(position) ? 'keep' : periods.includes(position) ? 'period' : undefined,
  })
  const positions = [...Array(width).keys()]
  return {
    sheet: sheet.name,
    rawRows: rows.map((cells, index) => ({
      row: head.numbers[index],
      cells: positions.map((position) => cells[position] ?? ''),
    })),
    headerRow: headerRow || null,
    columns: positions.map(column),
  }
}

export function pointsShown(table: MortalityFile | CurveFile): ReadRow[] {
  const { columns, rows } = pointsOf(table)
  return rows.map((values) => ({
    row: null,
    cells: Object.fromEntries(values.flatMap((value, rank) => (value === null ? [] : [[columns[rank], value]]))),
    unreadable: [],
  }))
}

function rowsShown(dataset: Dataset): Pick<Preview, 'readRows' | 'size'> {
  if (dataset.kind === 'mortality' || dataset.kind === 'curve') {
    const readRows = pointsShown(dataset)
    return { size: readRows.length, readRows }
  }
  const fields = ['id', ...columnsOf(dataset).map(({ field }) => field)] as Field[]
  const readers = cellReaders(dataset)
  const readRows = dataset.ids.slice(0, SHOWN).map((_, index): ReadRow => {
    const values = fields.map((field, rank) => [field, readers[rank](index)]).filter(([, value]) => value !== null)
    return { row: dataset.rows[index], cells: Object.fromEntries(values), unreadable: [] }
  })
  for (const { index, field, text } of dataset.unreadable) {
    if (index >= SHOWN) break
    const shownAs = field === 'annual_salary' ? 'monthly_salary' : field
    readRows[index].cells[shownAs] = text
    readRows[index].unreadable.push(shownAs)
  }
  return { size: dataset.size, readRows }
}

function unknownValues(dataset: Dataset, { values }: DatasetSettings): UnknownValue[] {
  if (!('unreadable' in dataset)) return []
  return (Object.keys(codeLists) as CodeField[]).flatMap((field) => {
    const counts = new Map<string, number>()
    for (const cell of dataset.unreadable) if (cell.field === field) counts.set(cell.text, (counts.get(cell.text) ?? 0) + 1)
    const commonest = [...counts].filter(([value]) => !isBroken(value)).toSorted((a, b) => b[1] - a[1])
    return commonest.slice(0, SHOWN).map(([value, count]) => ({
      field,
      value,
      count,
      choices: codeLists[field].map((code) => ({
        label: codeNames[code],
        patch: { values: { ...values, [field]: { ...values?.[field], [value]: code } } },
      })),
    }))
  })
}
