/** Calls that explain a gap or price a move, served by the utility process. */
import * as z from 'zod/mini'
import type { ExplainedGap } from '../results/gap.ts'
import type { PricedMove } from '../results/move.ts'
import { reads, token, writes } from './call.ts'

const id = z.string()

export const gapCalls = {
  'gap.explain': reads()(z.object({ id })),
  /** Null until the gap is explained, and again once a file that it rests on has changed. */
  'gap.view': reads<ExplainedGap | null>()(z.object({ id })),
  /** Gives the new case's id. */
  'gap.adopt': writes<string>()(z.object({ id })),
  'gap.memo': reads()(
    z.object({
      id,
      file: token,
      materiality: z.optional(z.union([z.object({ amount: z.number() }), z.object({ share: z.number() })])),
    }),
  ),

  'review.effects': reads<PricedMove | null>()(z.object({ id })),
}
