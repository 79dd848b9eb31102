import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import ExcelJS from 'devextreme-exceljs-fork'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { builtinDeathRates } from '../../../src/corpus/read/builtins.ts'
import { censusFromRows } from '../../../src/datasets/index.ts'
import { trace } from '../../../src/engine/index.ts'
import { countings, roundings } from '../../../src/model/terms/terms.ts'
import { writeEmployeeWorkbook } from '../../../src/reports/workbook/employee.ts'
import { scratch } from '../../support/corpus.ts'
import { lacks } from './programs.ts'

const table = (name, shift = 0, scale = 1) => ({ table: name, first_age: 0, qx: builtinDeathRates(name), shift, scale })
const bands = [{ 0: 0.3, 5: 0.35, 10: 0.4 }, { 0: 0, 2.5: 0.5, 12: 0, 20: 1 }, { 0: 0.25, 15: 0 }, { 0: 0.2 }].map((one) => ({
  bands: one,
}))
const steps = [{ 5: 1, 10: 2, 30: 2.5 }, { 0: 1, 20: 3 }, { 10: 2 }].map((one) => ({ steps: one }))
const limits = { min_service: fc.constantFrom(1, 12.5), max_months: fc.constantFrom(2, 6), factor: fc.constantFrom(0.25, 1.5) }
const limited = (forms, more = {}) =>
  fc.tuple(forms, fc.record({ ...limits, ...more }, { requiredKeys: [] })).map(([form, given]) => ({ ...form, ...given }))
const floor = { min_months: fc.constantFrom(0.5, 1.5) }
const simple = limited(fc.constantFrom(...bands, ...steps), floor)
const bestOf = (scales) =>
  limited(
    fc.array(scales, { minLength: 2, maxLength: 3 }).map((best_of) => ({ best_of })),
    floor,
  )
const benefit = fc.oneof(
  { weight: 1, arbitrary: limited(fc.constantFrom(...bands)).map((scale) => ({ ...scale, attribution: 'formula' })) },
  {
    weight: 4,
    arbitrary: fc
      .tuple(
        fc.oneof(simple, bestOf(simple), bestOf(fc.oneof(simple, bestOf(simple)))),
        fc.constantFrom('prorata', 'ifric-2021', 'first-years'),
      )
      .map(([scale, attribution]) => ({ ...scale, attribution })),
  },
)
const valuation = fc.record({
  person: fc.constantFrom(
    ['1976-03-14', '2006-09-21'],
    ['1995-01-31', '2024-02-29'],
    ['1985-12-31', '2025-12-31'],
    ['1962-06-30', '1990-01-01'],
    ['1966-02-28', '2015-12-31'],
  ),
  date: fc.constantFrom(20251231, 20260228),
  basis: fc.record({
    discount: fc.constantFrom(0.06, -0.005, { curve: { 1: 0.052, 10: 0.064, 20: 0.06 } }, { curve: { 5: 0.04 } }),
    salary_growth: fc.constantFrom(0.03, { by_age: { 35: 0.04, 40.5: 0.025 } }),
    turnover: fc.constantFrom(0, 0.02, { by_age: { 18: 0.08, 30: 0.04, 55: 0 } }, { by_service: { 0: 0.1, 3: 0.05, 22: 0.01 } }),
    mortality: fc.constantFrom('none', table('td-88-90', -2, 0.8), { M: table('cima-h'), F: table('cima-f') }),
    retirement_age: fc.constantFrom(60, 62.25),
    charges: fc.constantFrom(0, 0.18),
    age_rounding: fc.constantFrom(...roundings),
    service_rounding: fc.constantFrom(...roundings),
  }),
  plan: fc.record({
    service: fc.constantFrom(...countings),
    benefits: fc.record({ retirement: benefit, death: benefit, withdrawal: benefit }, { requiredKeys: [] }),
  }),
})

function traced({ person: [birth_date, hire_date], salary = '400000', ...terms }) {
  const census = censusFromRows([{ id: 'A', sex: 'F', birth_date, hire_date, monthly_salary: salary }], 'rows')
  return trace({ census, ...terms, entities: { all: { exchange_rate: 2 } }, sensitivities: false }, 'A')
}

/** Removes every stored value of a formula, so that nothing but a true calculation can give one, and types new inputs. */
function prepare(source, target, typed = {}) {
  const parts = unzipSync(readFileSync(source))
  const names = strFromU8(parts['xl/workbook.xml'])
  for (const part of Object.keys(parts).filter((name) => name.includes('worksheets/sheet'))) {
    let xml = strFromU8(parts[part]).replace(/<\/f><v>[^<]*<\/v>/g, '</f>')
    for (const [name, value] of part.endsWith('sheet1.xml') ? Object.entries(typed) : []) {
      const [, row] = new RegExp(`name="${name}">[^<]*\\$B\\$(\\d+)<`).exec(names)
      xml = xml.replace(new RegExp(`(<c r="B${row}"[^>]*><v>)[^<]*`), `$1${value}`)
    }
    expect(xml).not.toMatch(/<\/f><v/)
    parts[part] = strToU8(xml)
  }
  writeFileSync(target, zipSync(parts))
}

async function formulaValues(file) {
  const values = new Map()
  for (const sheet of (await new ExcelJS.Workbook().xlsx.readFile(file)).worksheets) {
    sheet.eachRow((row) => row.eachCell((cell) => cell.formula && values.set(`${sheet.id} ${cell.address}`, cell.result || 0)))
  }
  return values
}

const agree = (actual, expected) =>
  typeof expected === 'number' ? Math.abs(actual - expected) <= 1e-9 * Math.max(1, Math.abs(expected)) : actual === expected
const DBO = '1 B6'

it.skipIf(lacks('soffice'))(
  'LibreOffice reaches the engine’s figures in every cell, and follows the engine when inputs change',
  { timeout: 600_000 },
  async () => {
    const folder = scratch()
    const cases = fc.sample(valuation, { seed: 19, numRuns: 24, unbiased: true })
    const expected = []
    for (const [rank, one] of cases.entries()) {
      const source = join(folder, `source-${rank}.xlsx`)
      await writeEmployeeWorkbook(source, 's', 'A', [traced(one)], rank % 2 ? 'fr' : 'en')
      prepare(source, join(folder, `same-${rank}.xlsx`))
      expected.push([`same-${rank}.xlsx`, await formulaValues(source)])

      const curve = one.basis.discount.curve
      const discount = curve
        ? { curve: Object.fromEntries(Object.entries(curve).map(([term, rate]) => [term, rate + 0.01])) }
        : 0.045
      const retirement_age = rank % 2 ? 58.5 : 65
      prepare(source, join(folder, `moved-${rank}.xlsx`), {
        monthly_salary: 550_000,
        retirement_age,
        ...(curve ? { curve_shift: 0.01 } : { discount }),
      })
      const { dbo } = traced({ ...one, salary: '550000', basis: { ...one.basis, discount, retirement_age } }).totals
      expected.push([`moved-${rank}.xlsx`, new Map([[DBO, dbo]])])
    }
    prepare(join(folder, 'source-0.xlsx'), join(folder, 'too-late.xlsx'), { retirement_age: 90 })
    expect(expected.filter(([, values]) => values.get(DBO) > 0).length).toBeGreaterThan(cases.length)

    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`
    const files = [...expected.map(([file]) => file), 'too-late.xlsx']
    expect(
      spawnSync('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'out', ...files], { cwd: folder }).status,
    ).toBe(0)
    for (const [file, values] of expected) {
      const actual = await formulaValues(join(folder, 'out', file))
      const wrong = [...values].filter(([cell, value]) => !agree(actual.get(cell), value))
      expect(
        wrong.map(([cell, value]) => [cell, value, actual.get(cell)]),
        file,
      ).toEqual([])
    }
    expect((await formulaValues(join(folder, 'out/too-late.xlsx'))).get(DBO)).toEqual({ error: '#N/A' })
  },
)
