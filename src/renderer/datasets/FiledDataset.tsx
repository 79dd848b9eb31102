import { Calculator } from 'lucide-react'
import type { ReactNode } from 'react'
import { datasetWords, fileKindNames } from '../../messages/app/datasets.ts'
import { editorWords } from '../../messages/app/editor.ts'
import type { Raw } from '../../model/corpus/raw.ts'
import { baseName, folderOf } from '../../model/corpus/authored.ts'
import { isoDay } from '../../model/day.ts'
import { fileKinds, type OpenedDataset } from '../../model/ipc/authoring.ts'
import { call } from '../core/ipc.ts'
import { confirm } from '../core/question.ts'
import { useCall } from '../core/queries.ts'
import { navigate } from '../core/router.ts'
import { useWords } from '../core/words.ts'
import { draftEntries, SaveButton, UnsavedTag } from '../forms/actions.tsx'
import { useDraft } from '../forms/draft.ts'
import { DetailHeader } from '../forms/layout.tsx'
import { useRetireEntry } from '../forms/retire.ts'
import { useUsesTab } from '../forms/Uses.tsx'
import { Button } from '../kit/Button.tsx'
import { Loaded } from '../kit/Feedback.tsx'
import { Menu } from '../kit/Menu.tsx'
import { Tag } from '../kit/Tag.tsx'
import { DatasetTabs } from './DatasetTabs.tsx'
import { families, useStudy, type Study } from './study.ts'

interface FiledProps {
  file: string
  /** The row to arrive on, as Excel numbers it. */
  row?: number
}

/** Asks before saving settings under which the file cannot be read. */
async function mayBeUnreadable({ of, kind }: Study, settings: Raw): Promise<boolean> {
  if (kind === 'comparison') return true
  const { failures, question } = (await call('dataset.survey', { ...of, settings })).preview
  const detail = question?.text ?? failures[0]?.text
  return !detail || confirm({ title: datasetWords.cannotRead, detail, accept: editorWords.saveAnyway })
}

function Opened({ file, row, opened }: FiledProps & { opened: OpenedDataset }): ReactNode {
  const words = useWords()
  const { t } = words
  const draft = useDraft({ kind: 'settings', stored: opened.settings, maySave: (settings) => mayBeUnreadable(study, settings) })
  const isComparison = opened.isComparison || baseName(folderOf(file)) === families.comparisons
  const study: Study = useStudy({ file, kind: isComparison ? 'comparison' : undefined, date: opened.date }, draft)
  const summary = study.kind === 'census' ? study.query.data?.summary : undefined
  const value = summary && !draft.root.isLocked && !draft.isUnsaved && (
    <Button
      icon={Calculator}
      onPress={() => void navigate({ screen: 'editor', prefill: { inputs: { census: file, date: isoDay(summary.date) } } })}
    >
      {t(datasetWords.value)}
    </Button>
  )
  const retire = useRetireEntry(draft, file, 'datasets')
  const kinds = fileKinds.map((kind) => ({
    label: t(fileKindNames[kind]),
    isChecked: kind === study.kind,
    onAction: () => study.setKind(kind),
  }))
  const tags = (
    <>
      {study.kind && <Tag>{t(fileKindNames[study.kind])}</Tag>}
      <UnsavedTag draft={draft} />
    </>
  )
  return (
    <>
      <DetailHeader title={baseName(file)} tags={tags}>
        <Menu entries={[...draftEntries(draft, words, file), retire, 'separator', ...kinds]} />
        {value}
        {draft.isUnsaved && <SaveButton draft={draft} />}
      </DetailHeader>
      <DatasetTabs draft={draft} study={study} row={row} uses={useUsesTab(file)} />
    </>
  )
}

export function FiledDataset(props: FiledProps): ReactNode {
  return (
    <Loaded query={useCall('dataset.open', { file: props.file })} holdsEdits>
      {(opened) => <Opened {...props} opened={opened} />}
    </Loaded>
  )
}
