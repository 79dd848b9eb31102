import * as z from 'zod/mini'
import { manifestLimits } from './limits.ts'
import { pipelines, type Pipeline } from '../pipelines.ts'
import { expectSchema } from './expect.ts'
import { caseInputSchemas, inputSchemas, sharedInputSchemas } from './inputs.ts'
import { identifier, keys, list, notEmpty, number, oneOrList, reference, text } from '../values/values.ts'

export const scenarioTypes = ['green', 'red', 'kill'] as const
export type ScenarioType = (typeof scenarioTypes)[number]

export const DEFAULT_TIMEOUT = 30

const heading = {
  id: identifier,
  title: z.optional(text),
  type: z.enum(scenarioTypes),
  reference,
  given: z.optional(text),
  when: z.optional(text),
  then: z.optional(text), // oxlint-disable-line unicorn/no-thenable
  tags: z.optional(oneOrList(text)),
  covers: z.optional(oneOrList(text)),
  timeout: z.optional(number(0.001, manifestLimits.timeoutSeconds)),
}

export const killSchema = keys({ ...heading, oracle: identifier })

export type ManifestHeading = z.infer<z.ZodMiniObject<typeof heading>>

/** The schema of a green or a red. With cases, the manifest's own inputs need not be whole. */
// oxlint-disable-next-line typescript/explicit-function-return-type
export function manifestSchema<P extends Pipeline>(pipeline: P, withCases: boolean) {
  const scenarioCase = keys({
    name: identifier,
    title: z.optional(text),
    inputs: z.optional(caseInputSchemas[pipeline].check(notEmpty)),
    expect: z.optional(expectSchema),
  })
  return keys({
    ...heading,
    pipeline: z.enum(pipelines),
    inputs: withCases ? z.optional(sharedInputSchemas[pipeline]) : inputSchemas[pipeline],
    expect: z.optional(expectSchema),
    cases: z.optional(list(scenarioCase)),
  })
}

/** What can be checked of a manifest whose pipeline is missing or unknown. */
export const unknownPipelineSchema = keys({
  ...heading,
  pipeline: z.enum(pipelines),
  inputs: z.optional(z.unknown()),
  expect: z.optional(z.unknown()),
  cases: z.optional(z.unknown()),
})
