import type { ReactNode } from 'react'
import { basisWords } from '../../../messages/app/terms-forms.ts'
import type { Builtin } from '../../../model/corpus/inventory.ts'
import { useWords } from '../../core/words.ts'
import { Facts } from '../../kit/Layout.tsx'

/** Where a built-in plan or table comes from, how far it was checked, and what it leaves out. */
export function Provenance({ builtin }: { builtin: Builtin }): ReactNode {
  const { t } = useWords()
  const keys = ['source', 'checked', 'leftOut'] as const
  return (
    <div className="form-note">
      <Facts facts={keys.map((key) => [t(basisWords[key]), builtin[key] && t(builtin[key])])} />
    </div>
  )
}
