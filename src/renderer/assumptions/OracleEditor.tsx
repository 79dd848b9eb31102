import { Stamp } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { assumptionsWords, newNames, sealNotes } from '../../messages/app/assumptions.ts'
import { editorWords } from '../../messages/app/editor.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { formWords } from '../../messages/app/forms.ts'
import { originNames, sealNames } from '../../messages/terms.ts'
import { documentFolders, stemOf, type StoredDocument } from '../../model/corpus/authored.ts'
import type { Signature } from '../../model/results/diff.ts'
import { childOf, listOf, sameRaw, textOf, type Raw } from '../../model/corpus/raw.ts'
import { call } from '../core/ipc.ts'
import { confirm } from '../core/question.ts'
import { navigate, replaceRoute } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { Assertions } from '../forms/Assertions.tsx'
import { useDraft } from '../forms/draft.ts'
import { DraftTabs } from '../forms/DraftTabs.tsx'
import { ChoiceInput, optionsOf, TextInput } from '../forms/fields.tsx'
import { takenId } from '../forms/flaws.ts'
import { InputsForm } from '../forms/InputsForm.tsx'
import { useInventory } from '../forms/inventory.tsx'
import { Group } from '../forms/layout.tsx'
import { pipelineOf } from '../forms/pipeline.ts'
import type { Flaw, Slot } from '../forms/slot.ts'
import { useUsesTab } from '../forms/Uses.tsx'
import { Button } from '../kit/Button.tsx'
import { Banner, Failures } from '../kit/Feedback.tsx'
import { SignatureDialog } from '../kit/SignatureDialog.tsx'
import { toast } from '../kit/Toasts.tsx'
import { DocumentHeader } from './DocumentHeader.tsx'
import { SealHistory, sealLooks, SealTag, useSeal } from './seals.tsx'
import type { EditorProps } from './TermsEditor.tsx'

function OracleForm({ oracle }: { oracle: Slot }): ReactNode {
  const { t, language } = useWords()
  const pipeline = pipelineOf(oracle.value)
  const origins = optionsOf(originNames, t).map(({ id, label }) => ({ id, label: label[0].toUpperCase() + label.slice(1) }))
  return (
    <>
      <Group title={keyLabel('oracle', language)} description={t(assumptionsWords.oracleNote)}>
        <TextInput slot={oracle.at('id')} size="medium" isRequired />
        <ChoiceInput slot={oracle.at('origin')} options={origins} isRequired />
        <TextInput slot={oracle.at('source')} lines={1} placeholder={t(assumptionsWords.sourceExample)} isRequired />
        <TextInput slot={oracle.at('derivation')} look="stacked" lines={4} hint={t(assumptionsWords.derivationHint)} isRequired />
      </Group>
      <Group title={keyLabel('inputs', language)}>
        <InputsForm document={oracle} />
      </Group>
      {pipeline && (
        <Group title={t(assumptionsWords.figures)}>
          <Assertions slot={oracle.at('assertions')} pipeline={pipeline} inputs={oracle.map.inputs} />
        </Group>
      )}
    </>
  )
}

function SealDialog({ id, stored, onClose }: { id: string; stored: StoredDocument; onClose(): void }): ReactNode {
  const { t } = useWords()
  // Fixed when the dialog opens: a change on disk meanwhile was never read by whoever signs.
  const [version] = useState(stored.version ?? '')
  async function sign(signature: Signature): Promise<void> {
    await call('oracle.seal', { file: stored.file, version, signature })
    toast(assumptionsWords.sealed)
  }
  return (
    <SignatureDialog
      title={`${t(assumptionsWords.sealTitle)} ${id}`}
      action={t(assumptionsWords.seal)}
      onSign={sign}
      onClose={onClose}
    >
      <p>{t(assumptionsWords.sealDetail)}</p>
    </SignatureDialog>
  )
}

const sealsOf = (raw: Raw): Raw[] => listOf(childOf(raw, 'seals'))

export function OracleEditor({ stored, isNew }: EditorProps): ReactNode {
  const { t, language } = useWords()
  const inventory = useInventory()
  const seal = useSeal(stored.file)
  const state = seal?.ok ? seal.value : undefined
  const [isSealing, setSealing] = useState(false)
  const editedSeals = (raw: Raw, { raw: saved }: typeof stored): Flaw[] =>
    saved.ok && !sameRaw(sealsOf(raw), sealsOf(saved.value))
      ? [{ code: 'seals', path: ['seals'], text: formWords.sealsFixed }]
      : []
  const draft = useDraft({
    kind: 'oracle',
    stored,
    create: isNew
      ? (content) =>
          call('document.create', { folder: documentFolders.oracle, name: textOf(childOf(content.raw, 'id')), ...content })
      : undefined,
    onCreated: (file) => replaceRoute({ screen: 'assumptions', file }),
    check: (raw, base) => [...takenId(inventory, 'oracle', raw, base.file), ...editedSeals(raw, base)],
    maySave: async (raw) =>
      state !== 'intact' ||
      (stored.raw.ok && sameRaw(raw, stored.raw.value)) ||
      confirm({ title: assumptionsWords.willBreak, detail: assumptionsWords.willBreakDetail, accept: editorWords.saveAnyway }),
  })
  const { root, base } = draft
  const id = root.at('id').text
  const seals = base.raw.ok ? sealsOf(base.raw.value) : []

  const writeKill = !root.isLocked && (
    <Button onPress={() => void navigate({ screen: 'editor', prefill: { type: 'kill', id, oracle: id } })}>
      {t(assumptionsWords.writeKill)}
    </Button>
  )
  const uses = useUsesTab(base.file, writeKill)
  const history = { id: 'seals', label: keyLabel('seals', language), count: seals.length, content: <SealHistory seals={seals} /> }

  return (
    <>
      <DocumentHeader
        title={draft.isNew ? t(newNames.oracle) : id || stemOf(base.file)}
        draft={draft}
        kind="oracle"
        tags={<SealTag file={base.file} />}
      >
        {state === 'intact' && uses.count === 0 && writeKill}
        {state && state !== 'intact' && !root.isLocked && (
          <Button
            variant={draft.isUnsaved ? 'plain' : 'primary'}
            icon={Stamp}
            onPress={async () => setSealing(await draft.save())}
          >
            {t(assumptionsWords.sealMenu)}
          </Button>
        )}
      </DocumentHeader>
      <DraftTabs draft={draft} others={draft.isNew ? [] : [uses, ...(seals.length > 0 ? [history] : [])]}>
        {state && state !== 'intact' && (
          <Banner {...sealLooks[state]} title={t(sealNames[state])}>
            {t(sealNotes[state])}
          </Banner>
        )}
        {seal && !seal.ok && root.flaws.length === 0 && !draft.isUnsaved && <Failures failures={seal.failures} />}
        <OracleForm oracle={root} />
      </DraftTabs>
      {isSealing && <SealDialog id={id} stored={base} onClose={() => setSealing(false)} />}
    </>
  )
}
