/** The three ways in which a table of inputs is read. */
import type { Text } from '../../../model/text.ts'
import { sortedScale, type Scale } from '../../../model/values/values.ts'
import type { Format } from '../book.ts'
import { EPS, floor, type Form, type Lookup } from './form.ts'

type Columns<K extends string> = Record<'from' | K, [Text, Format]>

export function layPoints(form: Form, name: string, scale: Scale, columns: Columns<'values'>): Record<'from' | 'values', string> {
  const points = sortedScale(scale)
  return form.table(name, columns, points.length, (index) => points[index])
}

/** At whole years, the value from each key up to the next. Below the first key, the first value. */
export function held({ from, values }: Record<'from' | 'values', string>): Lookup {
  return (at) => `LOOKUP(MAX(${floor(at)}+${EPS},MIN(${from})),${from},${values})`
}

/** The value of the highest key reached. Below the first key, 0. */
export function reached({ from, values }: Record<'from' | 'values', string>): Lookup {
  return (at) => `IF(${at}+${EPS}<MIN(${from}),0,LOOKUP(${at}+${EPS},${from},${values}))`
}

export type Bands = Record<'from' | 'rates' | 'earned', string>

/** Each rate applies to what lies inside its band. The first band reaches down to 0. */
export function layBands(form: Form, name: string, scale: Scale, columns: Columns<'rates' | 'earned'>): Bands {
  const points = sortedScale(scale)
  let earned = 0
  return form.table(name, columns, points.length, (index, row) => {
    const [from, rate] = points[index]
    earned += index === 0 ? from * rate : (from - points[index - 1][0]) * points[index - 1][1]
    return [from, rate, form.formula(index === 0 ? `A${row}*B${row}` : `C${row - 1}+B${row - 1}*(A${row}-A${row - 1})`, earned)]
  })
}

/** What the bands add up to at a value, which lies in the band that holds `within`. */
export function accrued({ from, rates, earned }: Bands, value: string, within = value): string {
  const at: Lookup = (column) => `LOOKUP(${within},${from},${column})`
  return `(${at(earned)}+${at(rates)}*(${value}-${at(from)}))`
}
