import type { DatasetKind } from '../../model/datasets/dataset.ts'
import type { DatasetSettings } from '../../model/datasets/settings.ts'
import type { Context } from '../context.ts'
import type { Table } from './locate.ts'
import { positionsOf } from './match.ts'

type Key = keyof DatasetSettings

const ofPeople: Key[] = ['keep', 'blocks', 'period', 'scale', 'currencies', 'values', 'corrections']
const ofDates: Key[] = ['date_order', 'date_system', 'swapped_dates', 'day_early']

const foreignKeys: Record<DatasetKind, Key[]> = {
  census: [],
  movements: ['period'],
  comparison: [],
  mortality: [...ofPeople, ...ofDates],
  curve: [...ofPeople, ...ofDates],
}

/** Refuses the settings that the file's form and header show to do nothing. Those that depend on its rows are refused as they are read. */
export function refuseIdleSettings(context: Context, { sheet, headers, match }: Table, kind: DatasetKind): void {
  const { settings } = context
  const hasRates = ['activity_rate', 'career_activity_rate', 'lx', 'qx', 'rate'].some(
    (field) => match.found.has(field) || match.named.has(field) || match.doubts.has(field),
  )
  const idle: Key[] = [...foreignKeys[kind], sheet.name === null ? 'sheet' : 'encoding', ...(hasRates ? [] : ['rates' as const])]
  const key = idle.find((each) => settings[each] !== undefined)
  if (key) context.refuseIdle(key)

  const isRead = (position: number): boolean => [...match.named.values()].flat(2).includes(position)
  const stray = settings.ignore?.find((reference) => positionsOf(reference, headers).every(isRead))
  if (stray === undefined) return
  const others = settings.ignore!.filter((reference) => reference !== stray)
  context.refuseIdle('ignore', stray, others)
}
