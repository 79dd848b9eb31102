import type { ReactNode } from 'react'
import type { Outcome } from '../../model/outcome.ts'

/** In the header of the Scenario screen and, with an employee, of the Trace screen. */
export function ExportActions(_props: { outcome: Outcome; employee?: string }): ReactNode {
  return null
}
