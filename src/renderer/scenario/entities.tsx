import type { ReactNode } from 'react'
import { scenarioWords as words } from '../../messages/app/scenario.ts'
import { fieldNames } from '../../messages/terms.ts'
import { useWords } from '../core/words.ts'
import { Select } from '../kit/Select.tsx'

export interface EntityChoice {
  /** Undefined for the whole group. */
  entity: string | undefined
  onEntity(entity: string | undefined): void
}

/** In pixels, for a column that holds these names. */
export const widthOfNames = (names: string[]): number =>
  names.reduce((width, name) => Math.min(200, Math.max(width, 28 + 7 * name.length)), 68)

/** The entity that a route names may be gone after a new run. */
export const knownEntity = (names: string[], entity?: string): string | undefined => names.find((name) => name === entity)

/** Shows nothing for a single company. */
export function EntitySelect({ names, entity, onEntity }: EntityChoice & { names: string[] }): ReactNode {
  const { t, entity: wordEntity } = useWords()
  if (names.length < 2) return null
  // Ranks serve as keys, so that no entity's name can be taken for the whole group.
  const options = [t(words.allEntities), ...names.map(wordEntity)].map((label, rank) => ({ id: String(rank), label }))
  const value = String(entity === undefined ? 0 : names.indexOf(entity) + 1)
  return (
    <Select
      label={t(fieldNames.entity)}
      isLabelHidden
      options={options}
      value={value}
      onChange={(rank) => onEntity(names[Number(rank) - 1])}
    />
  )
}
