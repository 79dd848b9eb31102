/**
 * What a stored result knew. A golden or an archive lists under `knows` all that had been added since 0.1.0 when it was made, and
 * today's result is compared with it without the later additions. Whatever is not declared as an addition is always compared.
 */
import { mends, type Mend } from '../../messages/mends.ts'
import { about, pipelines, type Calculation, type Pipeline } from '../../model/pipelines.ts'
import { anomalyCodes, isBlocking, type AnomalyCode } from '../../model/results/anomaly.ts'
import type { AnomalyMark, Unfrozen } from '../../model/results/diff.ts'
import type { Figures } from '../../model/results/result.ts'

/** The anomalies of 0.1.0. Any other code is an addition. */
const firstCodes = new Set(
  `missing_value invalid_value empty_census duplicate_id in_two_entities hired_too_young hired_after_date salary_not_positive
  implausible_age age_outside_table unknown_entity exit_before_hire mixed_currencies already_left past_retirement_age unused_category
  corrected excluded birth_date_changed sex_changed service_date_changed seniority_reset_on_transfer seniority_kept_on_transfer
  unexplained_exit unexplained_entry present_after_exit probable_id_change duplicate_movement payment_missing salary_unit_changed
  salary_jump unknown_movement does_not_close`.split(/\s+/),
)

function addedFigures(pipeline: Pipeline): string[] {
  const { fields, groups } = about(pipeline)
  return [...Object.entries(fields), ...Object.entries(groups)].flatMap(([name, { since }]) =>
    since ? `${pipeline}.${name}` : [],
  )
}

/** The `knows` of what this version stores: `waterfall.curtailments`, `anomaly.salary_outlier`, `mend.…`. */
export const additions = (within: readonly Pipeline[] = pipelines): string[] => [
  ...within.flatMap(addedFigures),
  ...anomalyCodes.flatMap((code) => (firstCodes.has(code) ? [] : `anomaly.${code}`)),
  ...Object.keys(mends).map((key) => `mend.${key}`),
]

const mapValues = (record: object, change: (value: object, key: string) => object): object =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]))

/** Cuts a result of today down to what a stored one knew, and keeps the names of what it cut. */
export class StoredView {
  private readonly pipeline: Pipeline
  private readonly unknown: Set<string>
  private readonly cutFigures = new Set<string>()
  private readonly cutCodes = new Set<AnomalyCode>()

  /** What 0.1.0 stored has no `knows`. */
  constructor(pipeline: Pipeline, knows: string[] = []) {
    this.pipeline = pipeline
    this.unknown = new Set(additions([pipeline]).filter((addition) => !knows.includes(addition)))
  }

  /** For a record whose keys are fields or groups, never a user's names. */
  fields<Fields extends object>(record: Fields): Fields {
    const known = Object.entries(record).filter(([name]) => {
      const isUnknown = this.unknown.has(`${this.pipeline}.${name}`)
      if (isUnknown) this.cutFigures.add(name)
      return !isUnknown
    })
    return Object.fromEntries(known) as Fields
  }

  figures(figures: Figures): object {
    return mapValues(this.fields(figures), (content, group) => {
      const holds = about(this.pipeline).groups[group]?.holds
      return holds === 'fields'
        ? this.fields(content)
        : holds === 'named'
          ? mapValues(content, (own) => this.fields(own))
          : content
    })
  }

  /** The lines of events that the stored result did not know, so that it held nothing in them. */
  blankLines(): Record<string, 0> {
    const lines = Object.entries(about(this.pipeline).fields).filter(
      ([name, { rare }]) => rare && this.unknown.has(`${this.pipeline}.${name}`),
    )
    return Object.fromEntries(lines.map(([name]) => [name, 0]))
  }

  /** A blocking anomaly is never cut. */
  anomalies<Mark extends AnomalyMark>(anomalies: Mark[]): Mark[] {
    return anomalies.filter((anomaly) => {
      const isUnknown = !isBlocking(anomaly) && this.unknown.has(`anomaly.${anomaly.code}`)
      if (isUnknown) this.cutCodes.add(anomaly.code)
      return !isUnknown
    })
  }

  /** The faults that the stored result suffered from, and that have been mended since. */
  mendsOf(calculation: Calculation): Mend[] {
    return Object.entries(mends).flatMap(([key, mend]) =>
      this.unknown.has(`mend.${key}`) && mend.applies(calculation) ? mend : [],
    )
  }

  /** Undefined where nothing was cut. */
  get unfrozen(): Unfrozen | undefined {
    const [figures, anomalies] = [[...this.cutFigures], [...this.cutCodes]]
    return figures.length + anomalies.length > 0 ? { figures, anomalies } : undefined
  }
}
