import type { ReactNode } from 'react'

/** A `WelcomeAction` that opens an evidence archive. */
export function OpenArchiveAction(): ReactNode {
  return null
}
