import { resolve } from 'node:path'
import ExcelJS from 'devextreme-exceljs-fork'
import { etalon } from '../support/command.ts'
import { green, kill, makeCorpus, oracle, shared } from '../support/corpus.ts'
import { sealed } from '../support/in-process.ts'

export const EXAMPLE = resolve('example-program/engine.mjs')

const [person] = oracle.inputs.census

/** Model-derived: 20 × 0.5 × 1234 = 12340 at retirement, in 10 years at 5%, half of it earned. A year earns 1/20, with interest. */
export const [DBO, SERVICE_COST] = [6170 / 1.05 ** 10, 617 / 1.05 ** 9]

export const discounted = {
  ...oracle,
  id: 'D',
  derivation: 'Secret working: 12340 / 2 / 1.05^10',
  inputs: {
    ...oracle.inputs,
    census: [{ ...person, monthly_salary: 1234 }],
    basis: { ...oracle.inputs.basis, discount: '5%' },
  },
  assertions: [
    { path: 'totals.dbo', op: 'close_to', value: DBO, abs: 0.01 },
    { path: 'employees.A.service_cost', op: 'close_to', value: SERVICE_COST, rel: '0.01%' },
  ],
}

export const red = {
  id: 'r',
  type: 'red',
  reference: 'IAS 19 §67',
  pipeline: 'dbo',
  inputs: { ...oracle.inputs, census: [{ ...person, birth_date: '31/02/1975' }] },
  expect: { anomalies: [{ code: 'invalid_value', employee: 'A', count: 1, must_mention: '31/02/1975' }] },
}

/** Kills `d` and `k`, a red `r`, and a green on a payroll file. */
export async function examCorpus(files = {}) {
  const corpus = makeCorpus({
    ...shared,
    'scenarios/g.yaml': green(),
    'scenarios/d.yaml': { ...kill, id: 'd', oracle: 'D', title: 'Secret title' },
    'scenarios/k.yaml': kill,
    'scenarios/r.yaml': red,
    'oracles/D.yaml': discounted,
    'oracles/K.yaml': oracle,
    ...files,
  })
  for (const id of ['D', 'K']) await sealed(corpus, id)
  return corpus
}

/** Runs the command in the corpus's folder. `verdicts` gives each scenario's status, then the codes of its failures. */
export function examined(corpus, args) {
  const ran = etalon(['run', '--json', ...args], { cwd: corpus.root })
  const campaign = ran.stdout ? ran.json() : { scenarios: [] }
  const by = (value) => Object.fromEntries(campaign.scenarios.map((scenario) => [scenario.id, value(scenario)]))
  return {
    ...ran,
    campaign,
    verdicts: by(({ status, failures }) => [status, ...failures.map(({ code }) => code)].join(' ')),
    messages: by(({ failures }) => failures.map(({ message }) => message).join(' ')),
  }
}

/** Types answers beside their labels, given by `Q1.2`, then lets `change` do more. */
export async function fillIn(source, target, answers, change = (_book) => {}) {
  const book = await new ExcelJS.Workbook().xlsx.readFile(source)
  for (const sheet of book.worksheets) {
    sheet.eachRow((row) => {
      const [label] = row.getCell(4).text.split('-')
      if (label in answers) row.getCell(2).value = answers[label]
    })
  }
  change(book)
  await book.xlsx.writeFile(target)
}
