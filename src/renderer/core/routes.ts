import type { StartedYear } from '../../model/corpus/next-year.ts'
import type { Section } from '../../model/ipc/bridge.ts'
import type { PickedFile } from '../../model/ipc/call.ts'

export type ScenarioTab = 'checks' | 'figures' | 'employees' | 'anomalies' | 'compare'

export type Route =
  | { screen: 'campaign' }
  /** `line` narrows the employees to those behind one line of a waterfall, and `entity` to one entity. */
  | { screen: 'scenario'; id: string; tab?: ScenarioTab; entity?: string; line?: string }
  | { screen: 'trace'; id: string; employee: string }
  /** `id` is last year's scenario, and `started` what was written from it. */
  | { screen: 'nextYear'; id: string; started?: StartedYear }
  | { screen: 'review'; id?: string }
  | { screen: 'history'; tab?: 'campaigns' | 'signatures'; campaign?: string; against?: string }
  /** Without a file, a new scenario. `prefill` holds keys of a manifest, such as `covers`, `reference` or `inputs`. */
  | { screen: 'editor'; file?: string; prefill?: Record<string, unknown> }
  | { screen: 'assumptions'; file?: string }
  /** `row` is as Excel numbers it, and `picked` a file to import. */
  | { screen: 'datasets'; file?: string; row?: number; picked?: PickedFile }
  | { screen: 'coverage' }
  | { screen: 'evidence' }
  | { screen: 'exam' }

export type RouteOf<Screen extends Route['screen']> = Extract<Route, { screen: Screen }>

export interface ScreenProps<Screen extends Route['screen']> {
  route: RouteOf<Screen>
}

export function sectionOf({ screen }: Route): Section {
  return screen === 'scenario' || screen === 'trace' || screen === 'editor' || screen === 'nextYear' ? 'campaign' : screen
}

/** The screen that shows a file of the corpus, if one does. */
export function routeToFile(file: string, row?: number): Route | null {
  if (/^scenarios\/.*\.ya?ml$/i.test(file)) return { screen: 'editor', file }
  const dataset = /^(.*\.(?:csv|tsv|txt|xlsx|xlsm))(\.yaml)?$/i.exec(file)
  if (dataset) return { screen: 'datasets', file: dataset[1], row: dataset[2] ? undefined : row }
  return /^((bases|plans|oracles)\/|requirements\.yaml$)/.test(file) ? { screen: 'assumptions', file } : null
}
