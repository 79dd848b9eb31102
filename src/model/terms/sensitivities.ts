/** The sensitivities of IAS 19 §145: by how much each moves its assumption, up and down. */
import * as z from 'zod/mini'
import { aboveZero, flag, keys, notEmpty, number, rate } from '../values/values.ts'
import { shapeOf, type Key } from './key.ts'

/** Above 5 points, `0.25` is more likely a quarter of a point. */
const points = rate(0, 5).check(aboveZero)

export const sensitivityKeys = {
  discount: { name: { fr: 'Actualisation', en: 'Discount' }, schema: points, unit: 'rate', default: 0.005 },
  salary: { name: { fr: 'Salaires', en: 'Salary growth' }, schema: points, unit: 'rate', default: 0.005 },
  turnover: { name: { fr: 'Rotation', en: 'Turnover' }, schema: rate(0, 100).check(aboveZero), unit: 'rate', default: 0.1 },
  mortality: { name: { fr: 'Mortalité', en: 'Mortality' }, schema: number(1, 5, true), unit: 'years', default: 1 },
  retirement: { name: { fr: 'Retraite', en: 'Retirement' }, schema: number(0, 5).check(aboveZero), unit: 'years', default: 1 },
} as const satisfies Record<string, Key>

/** `true` for the usual sizes. A size that is left out stays the usual one. */
export const sensitivitiesSchema = z.union([flag, keys(shapeOf(sensitivityKeys)).check(notEmpty)])

export type Sensitivities = z.infer<typeof sensitivitiesSchema>
