/** A scenario as another party is given it, and what can fairly be expected of that party. */
import { hashOf } from '../../corpus/hash.ts'
import { cellReaders } from '../../datasets/canonical/write.ts'
import { columnsOf } from '../../datasets/layout.ts'
import { isMap } from '../../model/corpus/documents.ts'
import type { Assertion, Expect } from '../../model/corpus/expect.ts'
import type { Census, Field, Movements } from '../../model/datasets/dataset.ts'
import { isoDay } from '../../model/day.ts'
import {
  askedBy,
  type ExamQuestion,
  type Question,
  type QuestionInputs,
  type WrittenKeys,
  type WrittenPhoto,
  type WrittenRow,
  type WrittenTerms,
} from '../../model/examination/question.ts'
import { movementsOf, photosOf, usualClassification, type Calculation, type Linking } from '../../model/pipelines.ts'
import { anomalySeverities } from '../../model/results/anomaly.ts'
import { basisKeys } from '../../model/terms/basis.ts'
import { withDefaults } from '../../model/terms/key.ts'
import { planKeys } from '../../model/terms/plan.ts'
import { sensitivityKeys, type Sensitivities } from '../../model/terms/sensitivities.ts'
import type { EntityTerms, LifeTable, Valuation } from '../../model/terms/terms.ts'
import type { Prepared } from '../prepare.ts'

/** Corrections and exclusions are already made, and every salary is monthly. */
function rowsOf(people: Census | Movements): WrittenRow[] {
  const fields = ['id', ...columnsOf(people).map(({ field }) => field)] as Field[]
  const readers = cellReaders(people)
  const rows = people.ids.map((_id, index) => {
    const row: WrittenRow = {}
    fields.forEach((field, rank) => {
      const cell = readers[rank](index)
      if (cell !== null) row[field] = field === 'portable' ? cell === 'true' : cell
    })
    return row
  })
  for (const { index, field, text } of people.unreadable) rows[index][field === 'annual_salary' ? 'monthly_salary' : field] = text
  return rows
}

const mapValues = <T, U>(map: Record<string, T>, change: (value: T) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(map).flatMap(([key, value]) => (value === undefined ? [] : [[key, change(value)]])))

/** Each mortality table's rates stand in the place of its name. */
function withRates(value: unknown): unknown {
  if (!isMap(value)) return value
  if (!Array.isArray(value.qx)) return mapValues(value, withRates)
  const { first_age, qx, shift, scale } = value as unknown as LifeTable
  return { table: { first_age, qx }, shift, scale }
}

const termsOf = ({ basis, plan }: EntityTerms): WrittenTerms => ({
  basis: basis && (withRates({ ...withDefaults(basisKeys, basis), categories: basis.categories }) as WrittenKeys),
  plan: plan && { ...withDefaults(planKeys, plan), categories: plan.categories },
})

const entityOf = (terms: EntityTerms): WrittenTerms => ({ ...termsOf(terms), exchange_rate: terms.exchange_rate })

const photoOf = ({ date, census, entities, ...terms }: Valuation): WrittenPhoto => ({
  date: isoDay(date),
  census: rowsOf(census),
  ...termsOf(terms),
  entities: entities && mapValues(entities, entityOf),
})

const sizesOf = (wanted: Sensitivities = false): QuestionInputs['sensitivities'] =>
  wanted && (withDefaults(sensitivityKeys, wanted === true ? {} : wanted) as Record<string, number>)

const linkingOf = ({ movements, acknowledge, portable_service }: Linking): QuestionInputs => ({
  movements: movements && rowsOf(movements),
  acknowledge,
  portable_service,
})

export function writtenInputs({ pipeline, inputs }: Calculation): QuestionInputs {
  if (pipeline === 'dbo')
    return { ...photoOf(inputs), sensitivities: sizesOf(inputs.sensitivities), acknowledge: inputs.acknowledge }
  if (pipeline === 'trajectoires') return { photos: inputs.photos.map(photoOf), ...linkingOf(inputs) }
  const { other_payments, assets } = inputs
  return {
    other_payments,
    assets,
    ...linkingOf(inputs),
    opening: photoOf(inputs.opening),
    closing: photoOf(inputs.closing),
    classify: { ...usualClassification, ...inputs.classify },
    sensitivities: sizesOf(inputs.sensitivities),
  }
}

export const questionOf = ({ scenario, calculation, currency }: Prepared): Question => ({
  id: scenario.id,
  pipeline: calculation.pipeline,
  inputs: { ...writtenInputs(calculation), currency },
})

/**
 * A kill asks for figures, and a red for the codes, employees and counts of anomalies. Left out is what only Etalon can give: its
 * wording, a place in a file, and the record of the corrections that it made before asking.
 */
export function expectedOfOthers({ scenario, expect, calculation }: Prepared): Expect {
  const people = [...photosOf(calculation).map(({ census }) => census), movementsOf(calculation)]
  const asksAnomalies = scenario.type === 'red' && !people.some((rows) => rows?.adjustments.length)
  const isFair = ({ path }: Assertion): boolean =>
    path[0] !== 'anomalies' || (asksAnomalies && ['length', 'code', 'severity', 'employee'].includes(path.at(-1)!))
  return {
    assertions: expect.assertions?.filter(isFair),
    anomalies: expect.anomalies
      ?.filter(({ code }) => anomalySeverities[code] !== 'acknowledged')
      .map(({ code, employee, severity, count }) => ({ code, employee, severity, count })),
    no_anomalies: expect.no_anomalies,
  }
}

/** A figure that several assertions bear on is asked for once, with the precision of the first that has one. */
export function figuresAsked(prepared: Prepared): ExamQuestion['asked'] {
  const asked = new Map<string, ExamQuestion['asked'][number]>()
  for (const assertion of expectedOfOthers(prepared).assertions ?? []) {
    const key = JSON.stringify(assertion.path)
    if (asked.get(key)?.op !== 'close_to') asked.set(key, askedBy(assertion))
  }
  return [...asked.values()]
}

/** The digest stands in the workbook, so no expected figure goes into it: a short one could be found by trial. */
export function examQuestionOf(prepared: Prepared): ExamQuestion {
  const [{ id, ...question }, asked] = [questionOf(prepared), figuresAsked(prepared)]
  return { id, ...question, asked, digest: hashOf([question, asked]).slice(0, 10) }
}
