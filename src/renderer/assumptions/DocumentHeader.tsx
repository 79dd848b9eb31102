import { useState, type ReactNode } from 'react'
import type { NamedKind } from '../../model/corpus/authored.ts'
import { useWords } from '../core/words.ts'
import { draftEntries, DuplicateDialog, duplicateEntry, SaveButton, UnsavedTag } from '../forms/actions.tsx'
import type { Draft } from '../forms/draft.ts'
import { DetailHeader } from '../forms/layout.tsx'
import { useRetireEntry } from '../forms/retire.ts'
import { Menu } from '../kit/Menu.tsx'

interface DocumentHeaderProps {
  title: string
  draft: Draft
  /** Absent for the one file that can be neither duplicated nor removed. */
  kind?: NamedKind
  tags?: ReactNode
  /** Further buttons. */
  children?: ReactNode
}

export function DocumentHeader({ title, draft, kind, tags, children }: DocumentHeaderProps): ReactNode {
  const words = useWords()
  const [isCopying, setCopying] = useState(false)
  const isOff = draft.isUnsaved || draft.isNew || draft.root.isLocked
  const retire = useRetireEntry(draft, draft.base.file, 'assumptions')
  return (
    <DetailHeader
      title={title}
      tags={
        <>
          {tags}
          <UnsavedTag draft={draft} />
        </>
      }
    >
      <Menu
        entries={[...(kind ? [duplicateEntry(words, isOff, () => setCopying(true)), retire] : []), ...draftEntries(draft, words)]}
      />
      {children}
      <SaveButton draft={draft} />
      {isCopying && kind && <DuplicateDialog kind={kind} file={draft.base.file} onClose={() => setCopying(false)} />}
    </DetailHeader>
  )
}
