/** A question's assumptions and plan. Each number has a cell of its own, whole, for a formula to refer to. */
import { examWords as words } from '../../messages/exam/sheet.ts'
import { factWords, partNames, paysOn } from '../../messages/keys/facts.ts'
import { isTableName, tableForms, type TableName } from '../../messages/keys/tables.ts'
import { factorNames } from '../../messages/keys/trace.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { WrittenKeys, WrittenTable, WrittenTerms } from '../../model/examination/question.ts'
import { basisKeys } from '../../model/terms/basis.ts'
import { awardKeys, benefitKeys } from '../../model/terms/benefit.ts'
import type { Key, Unit } from '../../model/terms/key.ts'
import { planKeys, type Cause } from '../../model/terms/plan.ts'
import type { Text } from '../../model/text.ts'
import { sortedScale, type Scale } from '../../model/values/values.ts'
import type { Format } from '../workbook/book.ts'
import type { Page } from './page.ts'

/** Gives a mortality table the name under which the workbook lists its rates. */
export type TableNamer = (rates: WrittenTable['table']) => string

/** A percentage is shown as one only where that hides none of its digits. */
export const formatOf = (value: number, unit?: Unit): Format =>
  unit === 'rate' && Number(value.toFixed(5)) === value ? 'rate' : 'plain'

const unitWords: Partial<Record<Unit, Text>> = {
  years: { fr: 'ans', en: 'years' },
  months: { fr: 'mois de salaire', en: 'months of salary' },
  multiples: { fr: 'fois le forfait', en: 'times the fixed sum' },
}

export class TermsWriter {
  private readonly page: Page
  private readonly nameOf: TableNamer

  constructor(page: Page, nameOf: TableNamer) {
    this.page = page
    this.nameOf = nameOf
  }

  /** `whose` follows each heading: a date, an entity. */
  terms({ basis, plan, exchange_rate: rate }: WrittenTerms, whose: string): void {
    const { page } = this
    if (rate !== undefined) page.fact(factorNames.exchangeRate, rate, 'plain', words.exchange)
    if (basis) this.withCategories(page.say(words.basis) + whose, basisKeys, basis)
    if (plan) this.withCategories(page.say(words.plan) + whose, planKeys, plan)
  }

  private withCategories(title: string, table: Record<string, Key>, values: WrittenKeys): void {
    const { page } = this
    page.heading(title)
    this.keys(table, values, 0)
    for (const [name, own] of Object.entries(values.categories ?? {})) {
      page.heading(`${title} · ${page.say(fieldNames.category)} ${name}`)
      page.paragraph(words.overrides, 'note')
      this.keys(table, own, 0)
    }
  }

  /** Under a fixed sum, a scale gives multiples of it. */
  private keys(
    table: Record<string, Key>,
    values: Record<string, unknown>,
    depth: number,
    isFixed = values.unit !== undefined,
  ): void {
    for (const [name, key] of Object.entries(table)) {
      const value = values[name]
      if (value === undefined) continue
      if (name === 'benefits') this.benefits(value as Record<Cause, Record<string, unknown>>)
      else if (name === 'awards') this.group(key.name, depth, () => this.keys(awardKeys, value as WrittenKeys, depth + 1))
      else if (isTableName(name) && typeof value === 'object')
        this.table(name, value as Scale, isFixed ? 'multiples' : key.unit, depth)
      else if (Array.isArray(value)) this.group(key.name, depth, () => this.parts(value, depth + 1, isFixed))
      else this.value(key.name, key, value, depth, key.note)
    }
  }

  private benefits(byCause: Record<Cause, Record<string, unknown>>): void {
    for (const [cause, benefit] of Object.entries(byCause))
      this.group(paysOn[cause as Cause], 0, () => this.keys(benefitKeys, benefit, 1))
    this.page.paragraph(words.onlyListed, 'note')
  }

  private parts(scales: Record<string, unknown>[], depth: number, isFixed: boolean): void {
    scales.forEach((scale, rank) =>
      this.group(`${this.page.say(words.scale)} ${rank + 1}`, depth, () => this.keys(benefitKeys, scale, depth + 1, isFixed)),
    )
  }

  private group(label: Text | string, depth: number, write: () => void, note?: Text): void {
    this.page.fact(label, null, 'plain', note, depth)
    write()
  }

  private table(name: TableName, scale: Scale, unit: Unit | undefined, depth: number): void {
    const { page } = this
    const form = tableForms[name]
    const remark = [unit && unitWords[unit], 'per' in form && form.per].flatMap((text) => (text ? page.say(text) : [])).join(' ')
    const say = (fr: string, en: string): string => page.say({ fr, en })
    const rows = (): void =>
      sortedScale(scale).forEach(([start, value], rank, all) => {
        const span = form.span({ start, value, isFirst: rank === 0, next: all[rank + 1]?.[0] }, say, page.language)
        page.fact(span, value, formatOf(value, unit), remark, depth + 1)
      })
    this.group(form.name, depth, rows)
  }

  private mortality(label: Text, { table, shift, scale }: WrittenTable, depth: number): void {
    const { page } = this
    page.fact(label, this.nameOf(table), 'plain', words.onMortalitySheet, depth)
    if (shift !== 0) page.fact(words.shift, shift, 'plain', '', depth + 1)
    if (scale !== 1) page.fact(words.tableScale, scale, 'plain', '', depth + 1)
  }

  private value(label: Text, key: Key, value: unknown, depth: number, note?: Text): void {
    const { page } = this
    if (typeof value === 'number') return page.fact(label, value, formatOf(value, key.unit), note, depth)
    if (typeof value === 'string') {
      const option = key.options?.[value]
      return page.fact(label, page.say(option?.name ?? factWords.none), 'plain', option?.note, depth)
    }
    const parts = Object.entries(value as object)
    if ('table' in (value as object)) return this.mortality(label, value as WrittenTable, depth)
    const inner = (): void => {
      if (parts.every(([part]) => /^\d/.test(part))) return this.table('service', value as Scale, key.unit, depth + 1)
      for (const [part, own] of parts) {
        if (isTableName(part)) this.table(part, own as Scale, key.unit, depth + 1)
        else if (part === 'census') page.row(factWords.census, [], depth + 1)
        else this.value(partNames[part as keyof typeof partNames], key, own, depth + 1)
      }
    }
    this.group(label, depth, inner, note)
  }
}
