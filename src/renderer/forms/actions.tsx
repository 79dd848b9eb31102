/** What can be done with a file, in the header of the screen that edits it. */
import { Copy, FolderOpen, Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { formWords } from '../../messages/app/forms.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { wordIssue } from '../../messages/issues.ts'
import { folderOf, stemOf, type NamedKind } from '../../model/corpus/authored.ts'
import { unwrap } from '../../model/failure.ts'
import { childOf, mapOf, textOf } from '../../model/corpus/raw.ts'
import { parseWith } from '../../model/values/issue.ts'
import { identifier, text } from '../../model/values/values.ts'
import { useAction } from '../core/action.ts'
import { mayLeave } from '../core/guard.ts'
import { call } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import { routeToFile } from '../core/routes.ts'
import { useWords, type Words } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { Failures } from '../kit/Feedback.tsx'
import { TextField } from '../kit/Field.tsx'
import type { MenuEntry } from '../kit/Menu.tsx'
import { Tag } from '../kit/Tag.tsx'
import type { Draft } from './draft.ts'
import { nameClash } from './flaws.ts'

export function UnsavedTag({ draft }: { draft: Draft }): ReactNode {
  const { t } = useWords()
  return draft.isUnsaved && <Tag tone="warn">{t(formWords.unsaved)}</Tag>
}

export function SaveButton({ draft, isPrimary = true }: { draft: Draft; isPrimary?: boolean }): ReactNode {
  const { t } = useWords()
  const isIdle = !draft.isUnsaved && !draft.isNew
  if (draft.root.isLocked) return null
  return (
    <Button
      variant={isPrimary && !isIdle ? 'primary' : 'plain'}
      isDisabled={isIdle}
      isPending={draft.isSaving}
      onPress={() => void draft.save()}
    >
      {t(formWords.save)}
    </Button>
  )
}

export function draftEntries(draft: Draft, { t }: Words, file = draft.base.file): MenuEntry[] {
  return [
    { label: t(formWords.reveal), icon: FolderOpen, isDisabled: draft.isNew, onAction: () => call('corpus.reveal', { file }) },
    {
      label: t(formWords.discard),
      icon: Undo2,
      isDisabled: !draft.isUnsaved,
      onAction: async () => (await mayLeave()) && draft.discard(),
    },
  ]
}

export function duplicateEntry({ t }: Words, isDisabled: boolean, onAction: () => void): MenuEntry {
  return { label: t(formWords.duplicateMenu), icon: Copy, isDisabled, onAction }
}

interface DialogActionsProps {
  verb: string
  isPending?: boolean
  onClose(): void
}

export function DialogActions({ verb, isPending, onClose }: DialogActionsProps): ReactNode {
  const { t } = useWords()
  return (
    <>
      <Button onPress={onClose}>{t(kitWords.cancel)}</Button>
      <Button type="submit" variant="primary" isPending={isPending}>
        {verb}
      </Button>
    </>
  )
}

/** Copies a file as it is saved, comments included, and opens the copy. An oracle's copy has no seal. */
export function DuplicateDialog({ kind, file, onClose }: { kind: NamedKind; file: string; onClose(): void }): ReactNode {
  const { t, language } = useWords()
  const hasId = kind === 'scenario' || kind === 'oracle'
  const inventory = useCall('corpus.inventory').data
  const stored = useCall('document.read', { file }).data
  const [typed, setTyped] = useState<string>()
  const original = (hasId && stored?.raw.ok && textOf(childOf(stored.raw.value, 'id'))) || stemOf(file)
  const name = typed ?? `${original}-${t(formWords.copySuffix)}`
  const read = parseWith(hasId ? identifier : text, name)
  const copying = useAction(
    async () => {
      const { source, raw } = await call('document.read', { file })
      const content = { source, raw: hasId ? { ...mapOf(unwrap(raw)), id: name.trim() } : unwrap(raw) }
      const copy = await call('document.create', { folder: folderOf(file), name, ...content })
      onClose()
      await navigate(routeToFile(copy.file)!)
    },
    { inline: true },
  )
  const flaw = read.ok ? inventory && !copying.isPending && nameClash(inventory, kind, name) : wordIssue(read.issues[0])
  return (
    <Dialog
      title={`${t(formWords.duplicate)} ${original}`}
      onClose={onClose}
      onSubmit={() => flaw || copying.run()}
      actions={<DialogActions verb={t(formWords.duplicate)} isPending={copying.isPending} onClose={onClose} />}
    >
      <TextField
        label={keyLabel(hasId ? 'id' : 'name', language)}
        autoFocus
        isRequired
        value={name}
        onChange={setTyped}
        error={flaw ? t(flaw) : undefined}
      />
      <Failures failures={copying.failures} />
    </Dialog>
  )
}
