import type { ReactNode } from 'react'
import type { Outcome } from '../../model/outcome.ts'

/** The whole of the Scenario screen’s tab for an outcome that has a `comparison`. */
export function ComparePanel(_props: { outcome: Outcome }): ReactNode {
  return null
}
