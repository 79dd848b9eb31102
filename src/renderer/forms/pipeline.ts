import { childOf, listOf, mapOf, pick, without, type RawMap } from '../../model/corpus/raw.ts'
import { pipelines, type Pipeline } from '../../model/pipelines.ts'
import type { Held } from './slot.ts'

export const pipelineOf = (document: Held): Pipeline | undefined =>
  pipelines.find((name) => name === childOf(document, 'pipeline'))

/** The inputs of one pipeline, started from whatever another's have in common with it. */
export function carriedOver(inputs: Held, to: Pipeline): RawMap {
  const { opening, closing, photos } = mapOf(inputs)
  const linking = pick(inputs, 'movements', 'acknowledge', 'portable_service')
  const terms = pick(opening ?? inputs, 'basis', 'plan', 'entities')
  const first = pick(opening ?? listOf(photos)[0], 'census', 'date')
  const last = pick(closing ?? listOf(photos).at(-1) ?? inputs, 'census', 'date')
  const currency = pick(inputs, 'currency')
  const starts: Record<Pipeline, RawMap> = {
    dbo: { ...terms, ...without(closing, 'currency'), ...last, ...currency },
    trajectoires: { photos: [first, last], ...linking },
    waterfall: { opening: { ...first, ...terms }, closing: last, ...linking, ...currency },
  }
  return starts[to]
}
