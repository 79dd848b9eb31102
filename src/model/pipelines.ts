/** The pipelines, and what each is given: a scenario's inputs with every file read. Keys are spelt as users write them. */
import type { Movements, Photo } from './datasets/dataset.ts'
import type { BetweenPhotosCode } from './results/anomaly.ts'
import type { Valuation } from './terms/terms.ts'

export interface DboInputs extends Valuation {
  sensitivities: boolean
}

export interface Acknowledgement {
  code: BetweenPhotosCode
  employee?: string
  reason: string
}

export interface Linking {
  movements?: Movements
  acknowledge?: Acknowledgement[]
  portable_service?: boolean
}

export interface TrajectoiresInputs extends Linking {
  photos: Photo[]
}

export interface WaterfallInputs extends Linking {
  opening: Valuation
  /** What the scenario left out here is already the opening's, as the very same objects. */
  closing: Valuation
}

export interface InputsOf {
  dbo: DboInputs
  trajectoires: TrajectoiresInputs
  waterfall: WaterfallInputs
}

export const pipelines = ['dbo', 'trajectoires', 'waterfall'] as const
export type Pipeline = (typeof pipelines)[number]

export type Calculation = { [P in Pipeline]: { pipeline: P; inputs: InputsOf[P] } }[Pipeline]

export function photosOf({ pipeline, inputs }: Calculation): Photo[] {
  return pipeline === 'dbo' ? [inputs] : pipeline === 'waterfall' ? [inputs.opening, inputs.closing] : inputs.photos
}
