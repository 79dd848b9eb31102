import type * as z from 'zod/mini'

/** What can be wrong with one value of a YAML file. `messages/issues.ts` words each. */
export type Complaint =
  | { code: 'required' | 'empty' | 'not_a_reference' | 'no_tolerance' | 'no_expectation' | 'red_without_anomaly' }
  | { code: 'steps_fall' | 'formula_needs_bands' | 'limits_crossed' | 'restate_entities' | 'dates_out_of_order' }
  | { code: 'two_photos' | 'two_limits' | 'no_change' | 'no_value' }
  | { code: 'placeholder' | 'pins_no_figure' | 'no_amount' | 'no_total' }
  | { code: 'unknown_key'; key: string; known: string[] }
  | { code: 'unknown_value'; value: string; known: string[] }
  | { code: 'wrong_shape'; expected: ('value' | 'list' | 'map')[] }
  | { code: 'not_a_number' | 'not_a_whole_number' | 'not_a_rate' | 'not_a_date' | 'not_an_id' | 'bare_rate'; value: string }
  | {
      code: 'ambiguous_number' | 'duplicate' | 'first_band' | 'first_slice' | 'range_as_key' | 'band_too_large' | 'not_a_path'
      value: string
    }
  | { code: 'rate_needs_sign' | 'factor_too_large' | 'award_too_large' | 'ambiguous_amount' | 'not_an_amount'; value: string }
  | { code: 'not_above_zero' }
  | { code: 'out_of_range'; value: string; low: string; high: string }
  | { code: 'one_of'; keys: string[] }
  | { code: 'not_here'; key: string; context: string }
  | { code: 'too_many'; limit: number }
  | { code: 'newer_format'; value: string }

export type KeyPath = (string | number)[]

export type Issue = Complaint & { path: KeyPath }

export type Parsed<T> = { ok: true; value: T } | { ok: false; issues: Issue[] }

/** Records a complaint from inside a transform or a check. */
export function complain(context: z.core.ParsePayload, complaint: Complaint, ...path: KeyPath): never {
  context.issues.push({ code: 'custom', input: context.value, params: complaint, path })
  return undefined as never
}

const shapes: Record<string, 'value' | 'list' | 'map'> = { array: 'list', tuple: 'list', object: 'map', record: 'map' }

/** How badly a branch of a union fits: one of another shape is worst, then one that does not know the keys. */
function misfit(issues: Issue[], depth: number): number {
  if (issues.some((issue) => issue.code === 'wrong_shape' && issue.path.length === depth)) return Infinity
  return issues.filter((issue) => issue.code === 'unknown_key' && issue.path.length === depth + 1).length
}

function unionIssues(branches: z.core.$ZodIssue[][], path: KeyPath): Issue[] {
  const candidates = branches.map((branch) => branch.flatMap((issue) => issuesOf(issue, path)))
  const best = candidates.reduce((a, b) => (misfit(b, path.length) < misfit(a, path.length) ? b : a))
  if (misfit(best, path.length) < Infinity) {
    // The nearest key may belong to any of the forms.
    const here = (issue: Issue): issue is Issue & { code: 'unknown_key' } =>
      issue.code === 'unknown_key' && issue.path.length === path.length + 1
    const known = candidates
      .flat()
      .filter(here)
      .flatMap((issue) => issue.known)
    return best.map((issue): Issue => {
      if (!here(issue)) return issue
      return known.includes(issue.key) ? { ...issue, code: 'not_here', context: issue.known.join(', ') } : { ...issue, known }
    })
  }
  const expected = candidates.flat().flatMap((issue) => (issue.code === 'wrong_shape' ? issue.expected : []))
  return [{ code: 'wrong_shape', expected: [...new Set(expected)], path }]
}

function issuesOf(issue: z.core.$ZodIssue, parent: KeyPath): Issue[] {
  const path = [...parent, ...(issue.path as KeyPath)]
  if (issue.code === 'custom') return [{ ...(issue.params as Complaint), path }]
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(' ')
    return issue.keys.map((key) => ({ code: 'unknown_key', key, known, path: [...path, key] }))
  }
  if (issue.input === undefined || issue.input === '') return [{ code: 'required', path }]
  if (issue.code === 'invalid_union') return unionIssues(issue.errors, path)
  if (issue.code === 'invalid_type') return [{ code: 'wrong_shape', expected: [shapes[issue.expected] ?? 'value'], path }]
  if (issue.code === 'invalid_value' && typeof issue.input === 'string') {
    return [{ code: 'unknown_value', value: issue.input, known: issue.values.map(String), path }]
  }
  return [{ code: 'wrong_shape', expected: ['value'], path }]
}

/** Checks YAML read as plain text values, for the loader and the forms alike. */
export function parseWith<T>(schema: z.ZodMiniType<T>, raw: unknown): Parsed<T> {
  const parsed = schema.safeParse(raw, { reportInput: true })
  return parsed.success
    ? { ok: true, value: parsed.data }
    : { ok: false, issues: parsed.error.issues.flatMap((issue) => issuesOf(issue, [])) }
}
