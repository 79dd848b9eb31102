import type { UseQueryResult } from '@tanstack/react-query'
import { useState } from 'react'
import type { Day } from '../../model/day.ts'
import type { FileKind, Surveyed } from '../../model/ipc/authoring.ts'
import type { Survey } from '../../model/datasets/survey.ts'
import { useCall } from '../core/queries.ts'
import type { Draft } from '../forms/draft.ts'

/** A data file, read again whenever its settings, its kind or its date change. */
export interface Study {
  of: Surveyed
  query: UseQueryResult<Survey>
  /** Undefined until the file has been looked at. */
  kind: FileKind | undefined
  /** True where the file can be used as the settings now stand. */
  isSettled: boolean
  setKind(kind: FileKind): void
  setDate(date: Day): void
}

/** Nothing in a file shows that it holds results to compare, so its settings keep that choice. */
export function useStudy(start: Omit<Surveyed, 'settings'>, { raw: settings, root }: Draft): Study {
  const [picked, pick] = useState(start.kind)
  const stated = root.at('kind').optional
  const chosen = stated.text === 'comparison' ? 'comparison' : picked
  function setKind(kind: FileKind): void {
    pick(kind)
    if (!root.isLocked && (kind === 'comparison' || stated.isSet)) stated.set(kind === 'comparison' ? kind : undefined)
  }
  const [date, setDate] = useState(start.date)
  const of = { ...start, kind: chosen, date, settings }
  const query = useCall('dataset.survey', of, { keepPrevious: true })
  const preview = query.data?.preview
  const kind = chosen ?? preview?.kind
  const isRead = kind === 'comparison' ? preview?.rawRows.length !== 0 : preview?.failures.length === 0
  return { of, query, kind, isSettled: query.isSuccess && !query.isPlaceholderData && isRead, setKind, setDate }
}

/** The folders under `datasets/` that are offered first. */
export const families = { company: 'mono-entreprise', group: 'multi-entites', comparisons: 'comparaisons' }
