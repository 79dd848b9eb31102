import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import ExcelJS from 'devextreme-exceljs-fork'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { writeEmployeeWorkbook } from '../../../src/reports/workbook/employee.ts'
import { scratch } from '../../support/corpus.ts'
import { lacks } from './programs.ts'
import { alone, mixed, plainest, traced } from './valuations.ts'

/** Removes every stored value of a formula, so that nothing but a true calculation can give one, and types new inputs. */
function prepare(source, target, typed = {}) {
  const parts = unzipSync(readFileSync(source))
  const names = strFromU8(parts['xl/workbook.xml'])
  for (const part of Object.keys(parts).filter((name) => name.includes('worksheets/sheet'))) {
    let xml = strFromU8(parts[part]).replace(/<\/f><v>[^<]*<\/v>/g, '</f>')
    for (const [name, value] of part.endsWith('sheet1.xml') ? Object.entries(typed) : []) {
      const [, row] = new RegExp(`name="${name}">[^<]*\\$B\\$(\\d+)<`).exec(names)
      xml = xml.replace(new RegExp(`(<c r="B${row}"[^>]*>).*?</c>`), `$1<v>${value}</v></c>`)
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

const TOTALS = ['dbo', 'service_cost', 'interest_cost', 'pvfb', 'expected_payments', 'duration']
const serial = (day) => Date.parse(day) / 86_400_000 + 25_569

/** What to type into a valuation's workbook, and the valuation that it then stands for. */
function moved(one, retirement_age) {
  const { curve } = one.basis.discount
  const discount = curve ? { curve: Object.fromEntries(Object.entries(curve).map(([term, rate]) => [term, rate + 0.01])) } : 0.045
  const hire_date = '2014-05-09'
  const typed = {
    monthly_salary: 550_000,
    service_date: serial(hire_date),
    retirement_age,
    ...(curve ? { curve_shift: 0.01 } : { discount }),
  }
  const person = { ...one.person, monthly_salary: '550000', hire_date }
  return [typed, { ...one, person, basis: { ...one.basis, discount, retirement_age } }]
}

it.skipIf(lacks('soffice'))(
  'LibreOffice reaches the engine’s figures in every cell, and follows the engine when inputs change',
  { timeout: 900_000 },
  async () => {
    const folder = scratch()
    const drawn = mixed(19 + Number(process.env.ETALON_SEED ?? 0), 24 * Number(process.env.ETALON_DRAWS ?? 1))
    const expected = []
    for (const [rank, one] of [...alone, ...drawn].entries()) {
      const source = join(folder, `source-${rank}.xlsx`)
      await writeEmployeeWorkbook(source, 's', 'A', [traced(one)], rank % 2 ? 'fr' : 'en')
      prepare(source, join(folder, `same-${rank}.xlsx`))
      expected.push([`same-${rank}.xlsx`, await formulaValues(source), one])
      if (rank < alone.length) continue

      const [typed, other] = moved(one, rank % 2 ? 58.5 : 65)
      prepare(source, join(folder, `moved-${rank}.xlsx`), typed)
      const { totals } = traced(other)
      expected.push([`moved-${rank}.xlsx`, new Map(TOTALS.map((field, row) => [`1 B${row + 6}`, totals[field]])), other])
    }
    prepare(join(folder, `source-${alone.indexOf(plainest)}.xlsx`), join(folder, 'too-late.xlsx'), { retirement_age: 90 })
    expect(expected.filter(([, values]) => values.get(DBO) > 0).length).toBeGreaterThan(0.8 * expected.length)

    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`
    const files = [...expected.map(([file]) => file), 'too-late.xlsx']
    expect(
      spawnSync('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'out', ...files], { cwd: folder }).status,
    ).toBe(0)
    for (const [file, values, one] of expected) {
      const actual = await formulaValues(join(folder, 'out', file))
      const wrong = [...values].filter(([cell, value]) => !agree(actual.get(cell), value))
      const gaps = wrong.map(
        ([cell, value]) => `${cell}: ${value} by Etalon, ${JSON.stringify(actual.get(cell))} by the formulas`,
      )
      expect
        .soft(
          gaps.length,
          [file, JSON.stringify(one, (key, value) => (key === 'qx' ? undefined : value)), ...gaps.slice(0, 20)].join('\n'),
        )
        .toBe(0)
    }
    expect((await formulaValues(join(folder, 'out/too-late.xlsx'))).get(DBO)).toEqual({ error: '#N/A' })
  },
)
