/** The pipelines: what each is given, with every file read and keys spelt as users write them, and what each says of itself. */
import type { CalculationSpec, CensusSpec, YearEndSpec } from './corpus/inputs.ts'
import type { Movements, Photo } from './datasets/dataset.ts'
import type { Day } from './day.ts'
import type { AcknowledgeableCode } from './results/anomaly.ts'
import {
  trajectoiresGroups,
  valuationFields,
  valuationGroups,
  waterfallFields,
  waterfallGroups,
  type FigureGroup,
  type FigureName,
  type ResultField,
} from './results/fields.ts'
import type { Sensitivities } from './terms/sensitivities.ts'
import type { Valuation } from './terms/terms.ts'

export interface DboInputs extends Valuation {
  sensitivities: Sensitivities
  acknowledge?: Acknowledgement[]
}

export interface Acknowledgement {
  code: AcknowledgeableCode
  employee?: string
  entity?: string
  category?: string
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

export type Classification = Required<NonNullable<YearEndSpec['classify']>>
export type OtherPayments = NonNullable<YearEndSpec['other_payments']>
export type Fund = NonNullable<YearEndSpec['assets']>[string]

/** A change of attribution is one of method (IAS 8), and a change of retirement age one of assumption. */
export const usualClassification: Classification = { attribution: 'method', retirement_age: 'demographic' }

export interface WaterfallInputs extends Linking, YearEndSpec {
  /** `from` names the scenario that it was taken from. */
  opening: Valuation & { from?: string }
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

export type WrittenInputs<P extends Pipeline> = Extract<CalculationSpec, { pipeline: P }>['inputs']

/** Where a photo stands in the inputs: `[]` for the inputs themselves, `['opening']`, `['photos', '0']`. */
export type PhotoPath = string[]

export interface PipelineDescription<P extends Pipeline = Pipeline> {
  /** Oldest first. */
  photoPaths(inputs: InputsOf[P] | WrittenInputs<P>): PhotoPath[]
  /** The keys under which it takes several valuations, each with its own terms. */
  sides: readonly string[]
  /** Whether it works out amounts, and so needs salaries and terms. */
  values: boolean
  /** Whether it follows people from one photo to the next, and so takes movements and gives periods. */
  links: boolean
  /** The figure that sums a result up, and by which a diff ranks employees. */
  headline: 'dbo' | 'closing' | null
  /** The currency in which its figures are shown. */
  currency(inputs: WrittenInputs<P>): string | undefined
  fields: Partial<Record<FigureName, ResultField>>
  groups: Record<string, FigureGroup>
}

const bothSides = ['opening', 'closing']

const descriptions: { [P in Pipeline]: PipelineDescription<P> } = {
  dbo: {
    photoPaths: () => [[]],
    sides: [],
    values: true,
    links: false,
    headline: 'dbo',
    currency: ({ currency }) => currency,
    fields: valuationFields,
    groups: valuationGroups,
  },
  trajectoires: {
    photoPaths: ({ photos }) => photos.map((_photo, rank) => ['photos', String(rank)]),
    sides: [],
    values: false,
    links: true,
    headline: null,
    currency: () => undefined,
    fields: {},
    groups: trajectoiresGroups,
  },
  waterfall: {
    photoPaths: () => bothSides.map((side) => [side]),
    sides: bothSides,
    values: true,
    links: true,
    headline: 'closing',
    currency: ({ currency, opening, closing }) => currency ?? closing.currency ?? opening.currency,
    fields: waterfallFields,
    groups: waterfallGroups,
  },
}

export const about = (pipeline: Pipeline): PipelineDescription => descriptions[pipeline] as PipelineDescription

export const photoPathsOf = ({ pipeline, inputs }: Calculation | CalculationSpec): PhotoPath[] =>
  about(pipeline).photoPaths(inputs)

/** Oldest first, as they are written or as they were read. An opening that is taken from another scenario writes none. */
export function photosOf(calculation: Calculation): Photo[]
export function photosOf(calculation: CalculationSpec): { census: CensusSpec; date: Day }[]
export function photosOf(calculation: Calculation | CalculationSpec): object[] {
  return photoPathsOf(calculation)
    .map((path) => path.reduce((holder, key): object => Reflect.get(holder, key), calculation.inputs as object))
    .filter((photo) => 'census' in photo)
}

export const movementsOf = ({ inputs }: Calculation): Movements | undefined => (inputs as Linking).movements
