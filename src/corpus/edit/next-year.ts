/** Writes a new year: copies of last year's bases, the valuation, and a waterfall that opens on the approved figure. */
import { formatDay } from '../../messages/format.ts'
import { newYear } from '../../messages/year-end/next-year.ts'
import { documentFolders, folderOf, kindOfFile, stemOf } from '../../model/corpus/authored.ts'
import { isMap } from '../../model/corpus/documents.ts'
import { DEFAULT_TIMEOUT } from '../../model/corpus/manifest.ts'
import { readAnswers, type NextYearStart, type StartedYear } from '../../model/corpus/next-year.ts'
import { mapOf, pick, toRaw, type Raw, type RawMap } from '../../model/corpus/raw.ts'
import { dayOfMonth, daysInMonth, isoDay, makeDay, monthOf, yearOf, type Day } from '../../model/day.ts'
import type { WrittenInputs } from '../../model/pipelines.ts'
import { remembered } from '../../model/remembered.ts'
import { sensitivityKeys } from '../../model/terms/sensitivities.ts'
import { termKeys } from '../../model/terms/terms.ts'
import type { Language } from '../../model/text.ts'
import type { Corpus } from '../corpus.ts'
import { storedPath } from '../read/files.ts'
import { interpret, readYaml } from '../read/yaml.ts'
import { currencyOf } from '../resolve/calculation.ts'
import type { Source } from '../resolve/sides.ts'
import { withLock } from '../writing.ts'
import { checkedText, freeFile, readStored, removeFile } from './documents.ts'
import type { LastYear } from './last-year.ts'

/** The point is moved in the text, so that `0.07` gives `7%` and not `7.000000000000001%`. */
function percent(rate: number): string {
  const [digits, exponent] = rate.toExponential().split('e')
  return `${Number(`${digits}e${Number(exponent) + 2}`)}%`
}

/** Values that were read from a manifest, as a user would write them again: rates take their sign. */
function written(value: unknown, isRate = false): Raw {
  if (Array.isArray(value)) return value.map((item) => written(item, isRate))
  if (!isMap(value)) return typeof value === 'number' && isRate ? percent(value) : String(value)
  const entries = Object.entries(value).filter(([, item]) => item !== undefined)
  return Object.fromEntries(
    entries.map(([key, item]) => [key, written(item, Object.hasOwn(termKeys, key) ? termKeys[key].unit === 'rate' : isRate)]),
  )
}

/** `ci-2025` becomes `ci-2026`, and `ci` becomes `ci-2026`. */
function renamed(name: string, last: Day, next: Day): string {
  const [before, after] = [last, next].map((day) => String(yearOf(day)))
  const own = name.replaceAll('/', '-')
  return before === after ? `${own}-${isoDay(next)}` : own.includes(before) ? own.replaceAll(before, after) : `${own}-${after}`
}

function aYearAfter(day: Day): Day {
  const [year, month] = [yearOf(day), monthOf(day)]
  return makeDay(year + 1, month, dayOfMonth(day) === daysInMonth(year, month) ? daysInMonth(year + 1, month) : dayOfMonth(day))
}

const linkingOf = ({ waterfall }: LastYear): Partial<WrittenInputs<'waterfall'>> =>
  (waterfall?.calculation.inputs as WrittenInputs<'waterfall'> | undefined) ?? {}

const mapValues = <T>(record: Record<string, T>, change: (value: T, key: string) => Raw): RawMap =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]))

export function startOf(last: LastYear, language: Language): NextYearStart {
  const { from, closing, dbo, waterfall } = last
  const date = aYearAfter(closing.date)
  const idOf = (own: Source | undefined, kind: 'valuation' | 'waterfall'): string =>
    own ? renamed(own.id, closing.date, date) : `${renamed(from.id, closing.date, date)}-${newYear.suffixes[kind][language]}`
  const { assets } = linkingOf(last)
  const { census } = closing
  const answers = {
    valuation: idOf(dbo, 'valuation'),
    waterfall: idOf(waterfall, 'waterfall'),
    date: formatDay(date, language),
    ...(isMap(census) && { census: { files: mapValues(census.files, () => ''), ids: census.ids } }),
    ...(assets && { assets: mapValues(assets, (fund) => ({ opening: String(fund.closing) })) }),
  }
  return { from: from.id, date: closing.date, answers }
}

/** The files to write, in order. */
type Batch = Map<string, Raw>

function addFile(corpus: Corpus, batch: Batch, folder: string, name: string, raw: Raw): string {
  const file = freeFile(corpus, folder, name, [...batch.keys()])
  batch.set(file, raw)
  return file
}

/** Each basis is copied once, however many entities share it. A plan that was written in place gets a file, so that both scenarios share it too. */
function copyTerms(corpus: Corpus, batch: Batch, { closing }: LastYear, id: string, date: Day): RawMap {
  const copies = new Map<string, string>()
  function copyBasis(file: string): string {
    const folder = kindOfFile(file) === 'basis' ? folderOf(file) : documentFolders.basis
    return addFile(corpus, batch, folder, renamed(stemOf(file), closing.date, date), readYaml(corpus, file).raw as Raw)
  }
  const copy = (terms: object, name: string): RawMap =>
    mapValues(mapOf(written(terms)), (value, key) => {
      if (key !== 'basis' && key !== 'plan') return value
      if (typeof value !== 'string') return addFile(corpus, batch, documentFolders[key], name, value)
      return key === 'plan' ? value : remembered(copies, storedPath(value), () => copyBasis(storedPath(value)))
    })
  const { entities, ...general } = closing.terms
  return { ...copy(general, id), ...(entities && { entities: mapValues(entities, (own, name) => copy(own, `${id}-${name}`)) }) }
}

/** It writes every file or none. What was acknowledged or settled about last year's people is not carried over. */
export function startNextYear(corpus: Corpus, last: LastYear, raw: Raw, language: Language): Promise<StartedYear> {
  const { from, closing } = last
  const { valuation, waterfall, date } = interpret({ file: from.id, source: '', raw }, (given) =>
    readAnswers(given as Raw, closing.date),
  )
  const { classify, portable_service } = linkingOf(last)
  const sizes = [last.waterfall, last.dbo].map((own) => own && Reflect.get(own.calculation.inputs, 'sensitivities')).find(isMap)
  const currency = [from, last.dbo, last.waterfall].map((own) => own && currencyOf(own.calculation)).find(Boolean)
  const sensitivities = sizes
    ? mapValues(sizes, (size, key) => written(size, sensitivityKeys[key as 'discount'].unit === 'rate'))
    : 'true'
  const shared = { ...(currency && { currency }), sensitivities }
  const manifest = (id: string, pipeline: 'dbo' | 'waterfall', inputs: RawMap): RawMap => {
    const { reference, tags, covers, timeout, expect } = last[pipeline] ?? {
      ...from,
      reference: [newYear.references[pipeline]],
      covers: [],
    }
    const heading = { id, title: newYear.titles[pipeline](date)[language], type: 'green', reference, pipeline }
    const lists = Object.entries({ tags, covers }).filter(([, items]) => items.length > 0)
    const longest = Math.max(timeout, from.timeout)
    return {
      ...mapOf(toRaw({ ...heading, ...Object.fromEntries(lists), timeout: longest === DEFAULT_TIMEOUT ? undefined : longest })),
      inputs: { ...inputs, ...shared },
      expect: toRaw({ golden: expect.golden ?? from.expect.golden }),
    }
  }
  return withLock(corpus, async (write) => {
    const batch: Batch = new Map()
    const side = { ...pick(raw, 'census'), date: isoDay(date), ...copyTerms(corpus, batch, last, valuation, date) }
    const bases = [...batch.keys()].filter((file) => kindOfFile(file) === 'basis')
    const linking = { ...pick(raw, 'movements', 'assets'), ...mapOf(written({ classify, portable_service })) }
    const folder = folderOf(from.file)
    addFile(corpus, batch, folder, valuation, manifest(valuation, 'dbo', side))
    addFile(
      corpus,
      batch,
      folder,
      waterfall,
      manifest(waterfall, 'waterfall', { opening: { from: from.id }, closing: side, ...linking }),
    )
    const texts = [...batch].map(([file, content]) => [
      file,
      checkedText(corpus, readStored(corpus, file), { source: '', raw: content }),
    ])
    const done: string[] = []
    try {
      for (const [file, text] of texts) {
        await write(file, text)
        done.push(file)
      }
    } catch (error) {
      for (const file of done.toReversed()) removeFile(corpus, file)
      throw error
    }
    return { valuation, waterfall, bases }
  })
}
