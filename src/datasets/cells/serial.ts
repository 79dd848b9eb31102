import { makeDay, NO_DAY, UNREADABLE_DAY, type Day } from '../../model/day.ts'

const UNIX_EPOCH = 25_569
const DAYS_FROM_1900_TO_1904 = 1462
/** 31 December 9999. */
export const LAST_SERIAL = 2_958_465

/** The calendar day of an Excel serial number, whatever its time of day. */
export function serialDay(serial: number, from1904: boolean): Day {
  // Half a second keeps a midnight that was stored a hair short on its own day.
  const whole = Math.floor(serial + 0.5 / 86_400)
  // A formula that points to an empty cell gives 0.
  if (serial === 0) return NO_DAY
  const days = from1904 ? whole + DAYS_FROM_1900_TO_1904 : whole
  // Excel's calendar has a 29 February 1900, number 60, which never was.
  if (!(days >= 1 && days <= LAST_SERIAL) || days === 60) return UNREADABLE_DAY
  const date = new Date((days - UNIX_EPOCH + (days < 60 ? 1 : 0)) * 86_400_000)
  return makeDay(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate())
}

/** The serial number of `2025-12-31T23:59:59.999`, or `NaN`. The clock is taken as it is written, whatever its zone. */
export function isoSerial(text: string): number {
  const [, day, time = 'T00:00'] = /^(\d{4}-\d\d-\d\d)(T[\d:.]+)?/.exec(text) ?? []
  const serial = Date.parse(`${day}${time}Z`) / 86_400_000 + UNIX_EPOCH
  return serial < 61 ? serial - 1 : serial
}
