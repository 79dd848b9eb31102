/** JSON Schemas for editors, made from the loader's own. They complete and check keys; the loader alone judges values. */
import * as z from 'zod/mini'
import { answerSchema } from '../examination/answer.ts'
import { questionSchema } from '../examination/question-schema.ts'
import { pipelines } from '../pipelines.ts'
import { basisSchema } from '../terms/basis.ts'
import { corpusSchema, requirementsSchema } from './corpus.ts'
import { killSchema, manifestSchema } from './manifest.ts'
import { oracleSchema } from './oracle.ts'
import { planSchema } from '../terms/plan.ts'
import { settingsSchema } from '../datasets/settings.ts'

const computing = pipelines.flatMap((pipeline) => {
  const own = { type: z.enum(['green', 'red']), pipeline: z.literal(pipeline) }
  return [
    z.omit(z.extend(manifestSchema(pipeline, false), own), { cases: true }),
    z.required(z.extend(manifestSchema(pipeline, true), own), { cases: true }),
  ]
})

const documents = {
  manifest: z.union([...computing, z.extend(killSchema, { type: z.literal('kill') })]),
  oracle: z.union(pipelines.map((pipeline) => z.extend(oracleSchema(pipeline), { pipeline: z.literal(pipeline) }))),
  basis: basisSchema,
  plan: planSchema,
  dataset: settingsSchema,
  requirements: requirementsSchema,
  corpus: corpusSchema,
}

/** Etalon reads every scalar as text, but an editor sees `60` as a number, `true` as a boolean and an empty cell as null. */
function asEditorsRead({ jsonSchema }: { jsonSchema: Record<string, unknown> }): void {
  if (jsonSchema.type !== 'string' || 'const' in jsonSchema) return
  if (!Array.isArray(jsonSchema.enum)) jsonSchema.type = ['string', 'number', 'boolean', 'null']
  else {
    jsonSchema.enum = jsonSchema.enum.flatMap((value: string) => (/^\d+$/.test(value) ? [value, Number(value)] : [value]))
    delete jsonSchema.type
  }
}

/** The text of each schema, by file name. */
export function jsonSchemas(): [string, string][] {
  // Another program reads and writes JSON, in which each value has its own type.
  const protocol = { question: questionSchema(), answer: answerSchema }
  return Object.entries({ ...documents, ...protocol }).map(([name, schema]) => {
    const override = name in protocol ? undefined : asEditorsRead
    const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7', reused: 'ref', override })
    return [`${name}.schema.json`, `${JSON.stringify({ title: `Etalon ${name}`, ...json }, null, 1)}\n`]
  })
}
