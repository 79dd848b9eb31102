import { lazy, type ComponentType, type ReactNode } from 'react'
import { CampaignScreen } from '../campaign/CampaignScreen.tsx'
import type { Route, ScreenProps } from '../core/routes.ts'

/** All but the first are loaded when they are first shown. */
const screens: { [Name in Route['screen']]: ComponentType<ScreenProps<Name>> } = {
  campaign: CampaignScreen,
  scenario: lazy(() => import('../scenario/ScenarioScreen.tsx')),
  trace: lazy(() => import('../trace/TraceScreen.tsx')),
  nextYear: lazy(() => import('../year-end/NextYearScreen.tsx')),
  review: lazy(() => import('../review/ReviewScreen.tsx')),
  history: lazy(() => import('../history/HistoryScreen.tsx')),
  editor: lazy(() => import('../editor/EditorScreen.tsx')),
  assumptions: lazy(() => import('../assumptions/AssumptionsScreen.tsx')),
  // oxlint-disable-next-line no-restricted-imports -- the screen's folder, not the layer of that name
  datasets: lazy(() => import('../datasets/DatasetsScreen.tsx')),
  coverage: lazy(() => import('../coverage/CoverageScreen.tsx')),
  evidence: lazy(() => import('../evidence/EvidenceScreen.tsx')),
  exam: lazy(() => import('../exam/ExamScreen.tsx')),
}

export function Screen({ route }: { route: Route }): ReactNode {
  const Shown = screens[route.screen] as ComponentType<{ route: Route }>
  return <Shown route={route} />
}
