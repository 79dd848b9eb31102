/** What another party is asked: a manifest's inputs, with every file, name and default written in place. */
import type { Assertion, Operation, Tolerance } from '../corpus/expect.ts'
import type { YearEndSpec } from '../corpus/inputs.ts'
import type { Field } from '../datasets/dataset.ts'
import type { Failure } from '../failure.ts'
import type { Acknowledgement, Pipeline } from '../pipelines.ts'

/** An empty cell is left out, and one that cannot be read is the text that was typed. */
export type WrittenRow = Partial<Record<Field, string | number | boolean>>

export interface WrittenTable {
  table: { first_age: number; qx: number[] }
  shift: number
  scale: number
}

/** A basis or a plan. Its `categories` hold only the keys that they override. */
export type WrittenKeys = Record<string, unknown> & { categories?: Record<string, Record<string, unknown>> }

export interface WrittenTerms {
  basis?: WrittenKeys
  plan?: WrittenKeys
  exchange_rate?: number
}

export interface WrittenPhoto extends WrittenTerms {
  date: string
  census: WrittenRow[]
  entities?: Record<string, WrittenTerms>
}

/** A valuation is its own photo. */
export interface QuestionInputs extends Partial<WrittenPhoto>, Omit<YearEndSpec, 'sensitivities'> {
  photos?: WrittenPhoto[]
  opening?: WrittenPhoto
  closing?: WrittenPhoto
  currency?: string
  movements?: WrittenRow[]
  portable_service?: boolean
  acknowledge?: Acknowledgement[]
  sensitivities?: false | Record<string, number>
}

export interface Question {
  id: string
  pipeline: Pipeline
  inputs: QuestionInputs
}

/** A figure that an exam asks for. It holds nothing of the value expected. */
export interface Asked extends Tolerance {
  path: string[]
  op: Operation
}

export function askedBy(assertion: Assertion): Asked {
  const { path, op } = assertion
  return assertion.op === 'close_to' ? { path, op, abs: assertion.abs, rel: assertion.rel } : { path, op }
}

export interface ExamQuestion extends Question {
  asked: Asked[]
  /** Changes with the inputs, the figures asked for and their precision. */
  digest: string
}

/** What is written in an answer's cell. */
export function kindAsked(path: string[]): 'number' | 'date' | 'event' | 'name' {
  const key = path.at(-1)!
  if (key === 'date' || (path[0] === 'periods' && (key === 'from' || key === 'to'))) return 'date'
  if (key === 'kind') return 'event'
  return /^(from|to|(\w+_)?entity)$/.test(key) || (path[0] === 'classification' && key !== 'length') ? 'name' : 'number'
}

export interface WrittenExam {
  questions: number
  /** The kills that could not be put as questions. */
  leftOut: { id: string; failure: Failure }[]
}
