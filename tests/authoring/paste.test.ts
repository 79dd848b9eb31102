import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readPasted } from '../../src/datasets/pasted/read.ts'
import { parseDecimal } from '../../src/model/values/values.ts'
import { overlay } from '../../src/renderer/forms/paste.ts'

const copied = (text) => `${text.replaceAll(';', '\t').replaceAll('|', '\r\n')}\r\n`
const cells = (text) => text.split('|').map((row) => row.split(';'))
const paste = (text, kind, columns, settings = {}, language = 'en') =>
  readPasted({ text: copied(text), settings }, { kind, columns }, language)

describe('a pasted scale', () => {
  const [curve, turnover, bands] = [
    ['term', 'rate'],
    ['key', 'share'],
    ['key', 'number'],
  ]

  it.each([
    [curve, 'Maturité;Taux (%)|1;0,12|2;0,25|3;0,45', '1;0.12%|2;0.25%|3;0.45%'],
    [curve, 'Courbe au 31/12|Taux;Maturité (mois)|3,1;6|3,4;24', '0.5;3.1%|2;3.4%'],
    [curve, 'Ech. (mois);iBoxx AA|1;3,1|18;3,4', '1/12;3.1%|1.5;3.4%'],
    [curve, '6M;0.031|10 ans;0.034', '0.5;3.1%|10;3.4%'],
    [['rate'], 'Taux (%)|0,12|0,25|0,45', '0.12%|0.25%|0.45%'],
    [turnover, 'Âge;Taux|20;6,5 %||40;2 %', '20;6.5%|40;2%'],
    [turnover, 'Age;18;30|Rate;60;4', '18;60%|30;4%'],
    [turnover, '18;8%|30;?', '18;8%|30;?'],
    [bands, 'Ancienneté;% du salaire|0;30|5 ans;35', '0;30%|5;35%'],
    [bands, '1962;62 ans et 6 mois|1963;63 ans|10;1,5 mois', '1962;62.5|1963;63|10;1.5'],
    [bands, '0;1/4|10;1/3', '0;1/4|10;1/3'],
    [turnover, '0;39,8%|72 000 €;30,8%', '0;39.8%|72000;30.8%'],
  ])('of %j reads %s', async (columns, text, read) => {
    expect((await paste(text, 'scale', columns)).cells).toEqual(cells(read))
  })

  it('asks where rates may be percentages or fractions, and says how it read them', async () => {
    const text = '1;0,12|2;0,25|3;0,45'
    const { question } = await paste(text, 'scale', curve)
    const read = await paste(text, 'scale', curve, question.choices[0].patch, 'fr')
    expect([read.cells[2], read.notes[0].en]).toEqual([['3', '0,45\u00a0%'], 'Rates are read in percent (5 for 5%).'])
    expect(await paste('0;0,8|1;0,6', 'scale', turnover)).toHaveProperty('question')
  })

  it('gives the form the very rates that a column in percent holds, or asks', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.integer({ min: -900, max: 19_000 }), { minLength: 1, maxLength: 8 }),
        fc.constantFrom(',', '.'),
        fc.constantFrom('fr', 'en'),
        async (thousandths, mark, language) => {
          const rows = thousandths.map((each, rank) => `${rank + 1};${String(each / 1000).replace('.', mark)}`)
          const text = ['Maturité;Taux (%)', ...rows].join('|')
          const first = await paste(text, 'scale', curve, {}, language)
          const read = first.question ? await paste(text, 'scale', curve, { rates: 'percent' }, language) : first
          expect(read.cells.map(([, rate]) => parseDecimal(rate))).toEqual(thousandths.map((each) => each / 100_000))
        },
      ),
      { seed: 9, numRuns: 60 },
    ))

  it('refuses what is too wide rather than dropping a column', async () => {
    expect((await paste('18;29;8%|30;49;4%|50;60;0', 'scale', turnover)).refusal.en).toMatch(/3 columns.*room here for 2/)
  })
})

describe('pasted people', () => {
  const usual = ['id', 'sex', 'birth_date', 'hire_date', 'monthly_salary']

  it('follow the headers that a file may have, and leave out names and totals', async () => {
    const text =
      'Nom;Né(e) le;N° salarié;Date d’entrée;Salaire annuel|Koné;03/14/1976;0012;09/01/2006;48 000,60 €|Total;;;;48 000,60'
    const read = await paste(text, 'census', usual, {}, 'fr')
    expect(Object.fromEntries(read.fields.map((field, place) => [field, read.cells[0][place]]))).toEqual({
      id: '0012',
      birth_date: '14/03/1976',
      hire_date: '01/09/2006',
      annual_salary: '48000.6',
    })
    expect([read.cells.length, read.notes.at(-1).en]).toEqual([1, 'Column not read: “Nom”.'])
    expect(await paste("N° salarié;Date d'effet;Motif|7;30/06/2025;Retraite", 'movements', ['id'])).toMatchObject({
      fields: ['id', 'date', 'kind'],
      cells: [['7', '2025-06-30', 'Retirement']],
    })
  })

  it('keep the columns that only some plans ask for', async () => {
    const headed = await paste('Matricule;Naissance;Embauche;Taux d’activité|A;14/03/1976;21/09/2006;80 %', 'census', usual)
    expect([headed.fields.at(-1), headed.cells[0].at(-1)]).toEqual(['activity_rate', '0.8'])
    expect((await paste('80 %|100 %', 'census', ['activity_rate'])).cells).toEqual(cells('0.8|1'))
  })

  it('keep a cell that cannot be read, for a red', async () => {
    expect((await paste('A;F;31/02/1976;21/09/2006;abc', 'census', usual)).cells).toEqual(cells('A;F;31/02/1976;2006-09-21;abc'))
  })

  it('ask what a file would be asked', async () => {
    const salary = await paste('Matricule;Naissance;Embauche;Salaire|A;14/03/1976;21/09/2006;1000', 'census', usual)
    expect(salary.question.key).toBe('columns')
    expect((await paste('A;F;04/03/1976;01/09/2006;1000', 'census', usual)).question.key).toBe('date_order')
  })

  it('keep the blanks of one column, under its own header alone', async () => {
    expect((await paste('Date de sortie||30/06/2025||31/07/2025', 'census', ['exit_date'])).cells).toEqual(
      cells('|2025-06-30||2025-07-31'),
    )
    expect((await paste('Salaire annuel|12000|24000', 'census', ['monthly_salary'])).refusal.en).toContain('“Salaire annuel”')
  })
})

it('a range replaces the table from its first cell, and is laid over it from any other', () => {
  const table = cells('18;8%|30;4%|50;1%')
  expect(overlay(table, 2, cells('20;6%'), { row: 0, column: 0 })).toEqual(cells('20;6%'))
  expect(overlay(table, 2, cells('3%|2%|1%'), { row: 1, column: 1 })).toEqual(cells('18;8%|30;3%|50;2%|;1%'))
})
