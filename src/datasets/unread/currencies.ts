/** An entity pays in one currency. Where its amounts show several, the settings' `currencies` converts all but one. */
import * as say from '../../messages/datasets/unread.ts'
import type { Choice } from '../../model/datasets/preview.ts'
import { remembered } from '../../model/remembered.ts'
import { fold } from '../../model/text.ts'
import { currencyNamed, fixedParity, isCurrency } from '../cells/currencies.ts'
import { ignoreChoice } from '../headers/settle.ts'
import type { AmountColumn } from '../people/amounts.ts'
import type { LabelColumn } from '../people/names.ts'
import { headerAt, type Headed } from './inquiry.ts'
import { typicalAmount } from './units.ts'
import { headerSays } from './vocabulary.ts'
import type { Watched } from './watched.ts'

/** The currency of amounts that show none, among others that do. */
const UNMARKED = ''
const nameOf = (text: string): string => currencyNamed(text) ?? text.toUpperCase()

interface CurrencyColumn {
  position: number
  isVaried: boolean
  at(index: number): string | undefined
}

function currencyColumn(inquiry: Headed, watched: Watched[]): CurrencyColumn | undefined {
  for (const column of watched.filter(({ isPartial }) => !isPartial)) {
    const isNamed = headerSays('currency', headerAt(inquiry, column.position))
    if (!isNamed && !column.holds(isCurrency)) continue
    const values = column.values((index) => !inquiry.columns.dropped[index]).filter(({ text }) => text !== '')
    if (
      values.length === 0 ||
      !values.every(({ text }) => (isNamed ? !/\d/.test(text) : !/^[a-z]{1,2}$/i.test(text) && currencyNamed(text)))
    )
      continue
    const names = new Map(values.map(({ code, text }) => [code, nameOf(text)]))
    return {
      position: column.position,
      isVaried: new Set(names.values()).size > 1,
      at: (index) => names.get(column.codeAt(index)),
    }
  }
}

/** Amounts that show no currency are in that of their header. Failing that, they go with the others unless their size sets them apart. */
function currencyReader(inquiry: Headed, amounts: AmountColumn, column?: CurrencyColumn): (index: number) => string | undefined {
  const shown = (index: number): string | undefined => amounts.currencyAt(index) ?? column?.at(index)
  const words = headerAt(inquiry, amounts.position).match(/\p{Sc}|\b[A-Z]{3,4}\b(?<![A-Z ]{6})|\beuros?\b/gu) ?? []
  const [marked, bare] = [true, false].map((isMarked) =>
    typicalAmount(
      amounts,
      inquiry.columns.size,
      (index) => !inquiry.columns.dropped[index] && (shown(index) !== undefined) === isMarked,
    ),
  )
  const usual = words.map(currencyNamed).find(Boolean) ?? (Math.abs(Math.log(marked / bare)) > Math.log(8) ? UNMARKED : undefined)
  return (index) => shown(index) ?? usual
}

/** Gives the position of the column of currencies, if amounts were converted by one. */
export function settleCurrencies(
  inquiry: Headed,
  watched: Watched[],
  stands: (field: string, index: number) => boolean,
): number | undefined {
  const { context, columns } = inquiry
  const { currencies: given = {} } = context.settings
  const rates = new Map(Object.entries(given).map(([written, rate]) => [nameOf(written), rate]))
  const used = new Set<string>()
  const column = currencyColumn(inquiry, watched)
  const entityAt = (columns.byField.get('entity') as LabelColumn | undefined)?.reader(fold) ?? ((): string => '')

  for (const amounts of columns.amounts.filter(({ currencies }) => column?.isVaried || currencies.length > 0)) {
    const currencyAt = currencyReader(inquiry, amounts, column)
    const eachAmount = (visit: (index: number, currency: string) => void): void => {
      for (let index = 0; index < columns.size; index++) {
        const currency = amounts.values[index] ? currencyAt(index) : undefined
        if (currency !== undefined && stands(amounts.field, index)) visit(index, currency)
      }
    }
    const byEntity = new Map<string, Map<string, Use>>()
    eachAmount((index, currency) => {
      const uses = remembered(byEntity, entityAt(index), () => new Map<string, Use>())
      remembered(uses, currency, () => ({ currency, count: 0, row: columns.rows[index] })).count++
    })
    const mixed = new Map([...byEntity].filter(([, uses]) => uses.size > 1))
    for (const uses of mixed.values()) {
      const open = [...uses.values()].filter(({ currency }) => !rates.has(currency))
      if (open.length > 1) throw question(inquiry, amounts, open, column)
    }
    if (mixed.size === 0) continue
    eachAmount((index, currency) => {
      if (!mixed.has(entityAt(index)) || !rates.has(currency)) return
      amounts.multiply(index, rates.get(currency)!)
      used.add(currency)
    })
  }
  for (const [written, rate] of Object.entries(given)) {
    const { [written]: _, ...others } = given
    if (used.has(nameOf(written))) context.note(say.convertedNote(written, rate))
    else context.refuseIdle('currencies', written, others)
  }
  return used.size > 0 ? column?.position : undefined
}

interface Use {
  currency: string
  count: number
  /** The first. */
  row: number
}

function question(inquiry: Headed, amounts: AmountColumn, uses: Use[], column?: CurrencyColumn): Error {
  const { context, table } = inquiry
  const [main, other] = uses.toSorted(
    (a, b) => Number(b.currency === UNMARKED) - Number(a.currency === UNMARKED) || b.count - a.count,
  )
  const at = (rate: number): Choice => ({
    label: say.convertAt(other.currency, rate),
    patch: { currencies: { ...context.settings.currencies, [other.currency]: rate } },
  })
  const parity = fixedParity(other.currency, main.currency === UNMARKED ? 'FCFA' : main.currency)
  const isOfCells = amounts.currencies.includes(other.currency)
  const choices = [
    ...(parity && parity !== 1 ? [at(parity)] : []),
    isOfCells || !column ? at(1) : { ...at(1), patch: ignoreChoice(context, table.headers, [column.position]).patch },
  ]
  return context.question(
    say.severalCurrencies(headerAt(inquiry, amounts.position), main.row, other.row),
    'currencies',
    choices,
    other.row,
    { currencies: { [currencyNamed(other.currency) ?? '…']: parity ?? '…' } },
    { label: say.worthOfOne(other.currency, main.currency), name: other.currency },
  )
}
