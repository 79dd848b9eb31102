import type { Dataset, Reading } from '../model/datasets/dataset.ts'
import type { DatasetSettings } from '../model/datasets/settings.ts'
import { fold } from '../model/text.ts'
import { Context, type DatasetFile } from './context.ts'
import { locate, type Located } from './headers/locate.ts'
import { Matcher } from './headers/match.ts'
import { settleColumns } from './headers/settle.ts'
import { shapes } from './headers/shapes.ts'
import { readPeople } from './people/read.ts'
import { openSheets } from './sheets/open.ts'
import type { Sheet } from './sheets/sheet.ts'
import { readCurve } from './tables/curve.ts'
import { readMortality } from './tables/mortality.ts'

export function matcherFor(reading: Reading, settings: DatasetSettings): Matcher {
  if (reading.kind !== 'comparison') return new Matcher(shapes[reading.kind], settings.columns, settings.ignore)
  const names = {
    ...Object.fromEntries(Object.entries(reading.columns).map(([figure, header]) => [figure, [header]])),
    id: reading.key,
  }
  return new Matcher(
    { kind: 'comparison', rules: {}, required: Object.keys(names).map((field) => [field]), alternatives: [] },
    names,
  )
}

/** One workbook may hold a census and someone's figures for it: what the settings say of the census is not about the figures. */
function settingsFor(reading: Reading, settings: DatasetSettings): DatasetSettings {
  if (reading.kind !== 'comparison') return settings
  const { encoding, decimal, sheet, header_row, exclude, keep, blocks, scale } = settings
  const isOtherSheet = reading.sheet !== undefined && sheet !== undefined && fold(reading.sheet) !== fold(sheet)
  return {
    encoding,
    decimal,
    sheet: reading.sheet ?? sheet,
    ...(isOtherSheet ? {} : { header_row, exclude, keep, blocks, scale }),
  }
}

/** Whether the settings may be those of another table in the file: the census beside someone's figures, or its movements. */
export async function sharesSettings(file: DatasetFile, sheets: Sheet[], kind: Reading['kind']): Promise<boolean> {
  const { settings } = file
  const isAlone = kind !== 'comparison' && (sheets[0].name === null || sheets.length === 1 || settings.sheet !== undefined)
  if (isAlone || Object.keys(settings).length === 0) return false
  for (const other of Object.values(shapes).filter((shape) => shape.kind !== kind)) {
    const { table } = await locate(new Context(file), sheets, new Matcher(other, settings.columns, settings.ignore))
    if (table.match.fits) return true
  }
  return false
}

export function readLocated(context: Context, sheets: Sheet[], located: Located, matcher: Matcher): Promise<Dataset> {
  const mapping = settleColumns(context, sheets, located, matcher)
  if (matcher.shape.kind === 'mortality') return readMortality(context, located.table, mapping)
  if (matcher.shape.kind === 'curve') return readCurve(context, located.table, mapping)
  return readPeople(context, located.table, mapping, matcher)
}

/** Throws a Problem where the file is broken or ambiguous. A bad cell in a row of people is marked, and is no error. */
export async function readDataset(file: DatasetFile, reading: Reading): Promise<Dataset> {
  const context = new Context({ ...file, settings: settingsFor(reading, file.settings) }, 'extra' in reading ? reading.extra : [])
  const sheets = await openSheets(context, file.bytes)
  context.isShared = await sharesSettings(file, sheets, reading.kind)
  const untaken = (Object.keys(file.settings) as (keyof DatasetSettings)[]).find(
    (key) => key !== 'kind' && !(key in context.settings),
  )
  if (untaken) context.refuseIdle(untaken)
  const matcher = matcherFor(reading, context.settings)
  return readLocated(context, sheets, await locate(context, sheets, matcher), matcher)
}
