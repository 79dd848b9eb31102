import type { ReactNode } from 'react'
import type { Outcome } from '../../model/outcome.ts'

/** Edit, duplicate and archive, in the header of the Scenario screen. */
export function ScenarioActions(_props: { outcome: Outcome }): ReactNode {
  return null
}
