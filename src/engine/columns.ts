/** The columns in which a result carries each employee's figures and inputs. */
import { sexes, type Census } from '../model/datasets/dataset.ts'
import type { Employees } from '../model/results/result.ts'
import type { Column } from '../model/results/table.ts'

export function numberColumns(columns: Record<string, Float64Array>): Record<string, Column> {
  return Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, { type: 'number', values }]))
}

/** All of a census that can move an employee's figures. The arrays are the census's own. */
export function inputColumns(census: Census): Record<string, Column> {
  return {
    entity: { type: 'label', ...census.entity },
    category: { type: 'label', ...census.category },
    sex: { type: 'label', codes: new Int32Array(census.sex), labels: ['', ...sexes] },
    birth_date: { type: 'day', values: census.birthDate },
    hire_date: { type: 'day', values: census.hireDate },
    service_date: { type: 'day', values: census.serviceDate },
    monthly_salary: { type: 'number', values: census.monthlySalary },
    ...Object.fromEntries(
      Object.entries(census.extra ?? {}).map(([field, values]): [string, Column] => [
        field,
        values instanceof Int32Array ? { type: 'day', values } : { type: 'number', values },
      ]),
    ),
  }
}

export function originOf({ sources, size, rows }: Census): Employees['origin'] {
  const file = new Int32Array(size)
  sources.forEach(({ start }, rank) => rank > 0 && file.fill(rank, start, sources[rank + 1]?.start))
  return { files: sources.map((source) => source.file), file, row: rows }
}
