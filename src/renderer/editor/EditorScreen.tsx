import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { editorWords, orphanDetail } from '../../messages/app/editor.ts'
import { commandNames } from '../../messages/app/shell.ts'
import { documentFolders, stemOf, type StoredDocument } from '../../model/corpus/authored.ts'
import { childOf, isRaw, mapOf, textOf, type Raw } from '../../model/corpus/raw.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import { readManifest } from '../../model/corpus/documents.ts'
import { scenarioTypes } from '../../model/corpus/manifest.ts'
import { run } from '../campaign/run.ts'
import { call } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { confirm } from '../core/question.ts'
import { navigate, replaceRoute } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useWords } from '../core/words.ts'
import { draftEntries, SaveButton, UnsavedTag } from '../forms/actions.tsx'
import { unwritten, useDraft } from '../forms/draft.ts'
import { DraftTabs } from '../forms/DraftTabs.tsx'
import { takenId } from '../forms/flaws.ts'
import { useInventory, WithInventory } from '../forms/inventory.tsx'
import { Button } from '../kit/Button.tsx'
import { Loaded } from '../kit/Feedback.tsx'
import { Page } from '../kit/Layout.tsx'
import { TypeTag } from '../kit/Tag.tsx'
import { ScenarioForm } from './ScenarioForm.tsx'
import { ScenarioMenu } from './ScenarioMenu.tsx'
import { startAs } from './starts.ts'

function scenariosOf(raw: Raw): Scenario[] {
  const read = readManifest(raw, '')
  return read.ok ? read.value : []
}

const withGolden = (raw: Raw): string[] =>
  scenariosOf(raw).flatMap((each) => ('expect' in each && each.expect.golden ? [each.id] : []))

/** Asks before an edit parts a scenario from its approved golden: by a new id, a case removed, or the golden unticked. */
async function mayOrphan({ raw: stored }: StoredDocument, raw: Raw): Promise<boolean> {
  const kept = withGolden(raw)
  const dropped = stored.ok ? withGolden(stored.value).filter((id) => !kept.includes(id)) : []
  if (dropped.length === 0) return true
  const approved = await call('scenario.approved', { id: dropped[0].split('/')[0] })
  const orphans = dropped.filter((id) => approved.includes(id))
  return (
    orphans.length === 0 ||
    confirm({ title: editorWords.orphanTitle, detail: orphanDetail(orphans), accept: editorWords.saveAnyway })
  )
}

function Editor({ stored, isNew }: { stored: StoredDocument; isNew?: boolean }): ReactNode {
  const words = useWords()
  const { t } = words
  const inventory = useInventory()
  const draft = useDraft({
    kind: 'scenario',
    stored,
    create: isNew
      ? (content) =>
          call('document.create', { folder: documentFolders.scenario, name: textOf(childOf(content.raw, 'id')), ...content })
      : undefined,
    onCreated: (file) => replaceRoute({ screen: 'editor', file }),
    check: (raw, { file }) => takenId(inventory, 'scenario', raw, file),
    maySave: (raw) => (isNew ? Promise.resolve(true) : mayOrphan(stored, raw)),
  })
  const { root } = draft

  async function saveAndRun(): Promise<void> {
    if (!root.isLocked && !(await draft.save())) return
    const ids = scenariosOf(draft.raw).map(({ id }) => id)
    if (ids.length === 0) return
    void run(ids)
    await navigate(ids.length === 1 ? { screen: 'scenario', id: ids[0] } : { screen: 'campaign' })
  }

  const actions = (
    <>
      <ScenarioMenu
        file={draft.base.file}
        isDisabled={draft.isUnsaved || draft.base.version === null}
        entries={draftEntries(draft, words)}
      />
      <SaveButton draft={draft} isPrimary={false} />
      <Button variant="primary" icon={Play} onPress={() => void saveAndRun()}>
        {t(draft.isUnsaved || draft.isNew ? editorWords.saveAndRun : editorWords.run)}
      </Button>
    </>
  )
  return (
    <Page
      title={draft.isNew ? t(commandNames.newScenario) : root.at('id').text || stemOf(draft.base.file)}
      trail={[{ label: t(commandNames.campaign), to: { screen: 'campaign' } }]}
      tags={
        <>
          <TypeTag type={scenarioTypes.find((type) => type === root.map.type) ?? null} />
          <UnsavedTag draft={draft} />
        </>
      }
      actions={actions}
      layout="bare"
      isSteady
    >
      <DraftTabs draft={draft}>
        <ScenarioForm draft={draft} />
      </DraftTabs>
    </Page>
  )
}

function StoredEditor({ file }: { file: string }): ReactNode {
  return (
    <Loaded query={useCall('document.read', { file })} holdsEdits>
      {(stored) => <Editor stored={stored} />}
    </Loaded>
  )
}

export default function EditorScreen({ route: { file, prefill } }: ScreenProps<'editor'>): ReactNode {
  const given = isRaw(prefill) ? mapOf(prefill) : {}
  const blank = { ...startAs(scenarioTypes.find((type) => type === given.type) ?? 'green', {}), ...given }
  return (
    <WithInventory>
      {file ? (
        <StoredEditor key={file} file={file} />
      ) : (
        <Editor key={JSON.stringify(blank)} stored={unwritten(`${documentFolders.scenario}/….yaml`, blank)} isNew />
      )}
    </WithInventory>
  )
}
