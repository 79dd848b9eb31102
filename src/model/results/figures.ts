/** Reads a result's figures through its pipeline's description, never by their shape. */
import { about, pipelines, type Pipeline } from '../pipelines.ts'
import type { FigureName, ResultField } from './fields.ts'
import type { Figures, FiguresOf, Period, TrajectoiresFigures } from './result.ts'

/** An outcome is one. */
export interface Figured {
  pipeline: Pipeline | null
  figures: Figures | null
}

export type Totals = Partial<Record<FigureName, number>>

/** One way of showing figures for each pipeline. */
export type Views<View, Context = void> = { [P in Pipeline]: (figures: FiguresOf[P], context: Context) => View }

/** Null where there are no figures. */
export function viewOf<View, Context>(
  views: Views<View, Context>,
  { pipeline, figures }: Figured,
  context: Context,
): View | null {
  return pipeline && figures && views[pipeline](figures as never, context)
}

export function hasFigures<Holder extends Figured, P extends Pipeline>(
  holder: Holder,
  pipeline: P,
): holder is Holder & { figures: FiguresOf[P] } {
  return holder.pipeline === pipeline && holder.figures !== null
}

/** Null for a refusal, and for a pipeline that values nothing. */
export function valuesOf({ pipeline, figures }: Figured): { totals: Totals; entities: Record<string, Totals> } | null {
  return pipeline && figures && about(pipeline).values ? (figures as FiguresOf['dbo' | 'waterfall']) : null
}

export const periodsOf = ({ pipeline, figures }: Figured): Period[] =>
  pipeline && figures && about(pipeline).links ? (figures as TrajectoiresFigures).periods : []

export function entitiesOf(holder: Figured): string[] {
  const values = valuesOf(holder)
  return [...new Set((values ? [values] : periodsOf(holder)).flatMap(({ entities }) => Object.keys(entities)))]
}

/** The fields that a pipeline gives for each employee, or for each total. */
export function fieldsOf(pipeline: Pipeline, holder: NonNullable<ResultField['only']>): FigureName[] {
  const fields = Object.entries(about(pipeline).fields) as [FigureName, ResultField][]
  return fields.flatMap(([name, { only = holder }]) => (only === holder ? name : []))
}

/** The totals worth showing: those that the result has, less the rare ones that are 0 throughout. */
export function shownFields(holder: Figured): FigureName[] {
  const values = valuesOf(holder)
  if (!values) return []
  const { fields } = about(holder.pipeline!)
  const all = [values.totals, ...Object.values(values.entities)]
  return fieldsOf(holder.pipeline!, 'totals').filter((name) =>
    fields[name]!.rare ? all.some((totals) => totals[name]) : name in values.totals,
  )
}

/** The total DBO, or a waterfall's closing one. */
export function amountOf(holder?: Figured): number | null {
  const headline = holder?.pipeline && about(holder.pipeline).headline
  return (headline && valuesOf(holder)?.totals[headline]) ?? null
}

export const isHeadline = (field: string): boolean => pipelines.some((pipeline) => about(pipeline).headline === field)
