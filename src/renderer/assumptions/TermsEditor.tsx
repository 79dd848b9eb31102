import { useState, type ReactNode } from 'react'
import { assumptionsWords, newNames } from '../../messages/app/assumptions.ts'
import { basisWords } from '../../messages/app/terms-forms.ts'
import { wordIssue } from '../../messages/issues.ts'
import { documentFolders, type StoredDocument } from '../../model/corpus/authored.ts'
import { textOf } from '../../model/corpus/raw.ts'
import { call } from '../core/ipc.ts'
import { navigate, replaceRoute } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { BasisForm } from '../forms/terms/BasisForm.tsx'
import { useDraft } from '../forms/draft.ts'
import { DraftTabs } from '../forms/DraftTabs.tsx'
import { TextInput } from '../forms/fields.tsx'
import { nameClash } from '../forms/flaws.ts'
import { useInventory } from '../forms/inventory.tsx'
import { Rows } from '../forms/layout.tsx'
import { PlanForm } from '../forms/terms/PlanForm.tsx'
import { Slot, type Flaw } from '../forms/slot.ts'
import { termsName } from '../forms/terms/TermsInput.tsx'
import { useUsesTab } from '../forms/Uses.tsx'
import { Button } from '../kit/Button.tsx'
import { DocumentHeader } from './DocumentHeader.tsx'

export interface EditorProps {
  stored: StoredDocument
  isNew: boolean
}

export function TermsEditor({ kind, stored, isNew }: EditorProps & { kind: 'basis' | 'plan' }): ReactNode {
  const { t } = useWords()
  const inventory = useInventory()
  const [name, setName] = useState('')

  function nameFlaws(_: unknown, { version }: StoredDocument): Flaw[] {
    if (!isNew || version !== null) return []
    const text = name.trim() === '' ? wordIssue({ code: 'required' }) : nameClash(inventory, kind, name)
    return text ? [{ code: 'name', path: ['name'], text }] : []
  }

  const draft = useDraft({
    kind,
    stored,
    create: isNew ? (content) => call('document.create', { folder: documentFolders[kind], name, ...content }) : undefined,
    onCreated: (file) => replaceRoute({ screen: 'assumptions', file }),
    check: nameFlaws,
  })
  const { root, base } = draft
  const write = (
    <Button
      isDisabled={root.isLocked}
      onPress={() => void navigate({ screen: 'editor', prefill: { inputs: { [kind]: base.file } } })}
    >
      {t(assumptionsWords.writeScenario)}
    </Button>
  )
  const uses = useUsesTab(base.file, write)
  // The name is that of the file, not a key in it.
  const nameSlot = new Slot({ ...root.at('name'), value: name, update: (change) => setName(textOf(change(name))) })
  return (
    <>
      <DocumentHeader title={draft.isNew ? t(newNames[kind]) : termsName(kind, base.file)} draft={draft} kind={kind} />
      <DraftTabs draft={draft} others={draft.isNew ? [] : [uses]}>
        <Rows>
          {kind === 'basis' && draft.isNew && <p className="muted">{t(basisWords.noDefault)}</p>}
          {draft.isNew && <TextInput slot={nameSlot} size="medium" placeholder={t(assumptionsWords.nameExample)} isRequired />}
          {kind === 'basis' ? <BasisForm slot={root} /> : <PlanForm slot={root} />}
        </Rows>
      </DraftTabs>
    </>
  )
}
