import './datasets.css'
import { useState, type ReactNode } from 'react'
import { datasetWords, fileKindNames } from '../../messages/app/datasets.ts'
import { takenBy } from '../../messages/app/forms.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { wordIssue } from '../../messages/issues.ts'
import { folderOf, isDataFile, safeName, sameName } from '../../model/corpus/authored.ts'
import type { Surveyed } from '../../model/ipc/authoring.ts'
import type { PickedFile } from '../../model/ipc/call.ts'
import { call } from '../core/ipc.ts'
import { useWords, type Words } from '../core/words.ts'
import { unwritten, useDraft } from '../forms/draft.ts'
import { optionsOf } from '../forms/fields.tsx'
import { useInventory } from '../forms/inventory.tsx'
import { DetailHeader } from '../forms/layout.tsx'
import { Suggest } from '../forms/Suggest.tsx'
import { Button } from '../kit/Button.tsx'
import { TextField } from '../kit/Field.tsx'
import { Select } from '../kit/Select.tsx'
import { Tag } from '../kit/Tag.tsx'
import { DatasetTabs } from './DatasetTabs.tsx'
import { families, useStudy, type Study } from './study.ts'

function usualFamily({ kind, query }: Study): string {
  if (kind === 'comparison') return families.comparisons
  return kind === 'movements' || (query.data?.summary?.entities.length ?? 0) > 1 ? families.group : families.company
}

interface ImportProps extends Pick<Surveyed, 'kind' | 'date'> {
  picked: PickedFile
  onImported(file: string): void
  onCancel(): void
}

export function pickDataFile({ t }: Words): Promise<PickedFile | null> {
  const filters = [
    { name: t(datasetWords.filter), extensions: ['xlsx', 'xlsm', 'csv', 'tsv', 'txt'] },
    { name: t(datasetWords.anyFile), extensions: ['*'] },
  ]
  return call('files.open', { title: t(datasetWords.pickTitle), filters })
}

/** A file that is not in the corpus yet: it is settled first, then copied in. Its kind and its date are guessed unless given. */
export function Import({ picked, onImported, onCancel, ...known }: ImportProps): ReactNode {
  const { t } = useWords()
  const { dataFiles } = useInventory()
  const extension = isDataFile(`datasets/${safeName(picked.name)}`) ? picked.name.slice(picked.name.lastIndexOf('.')) : '.csv'
  const [name, setName] = useState(picked.name.replace(/\.\w+$/, ''))
  const [typedFamily, setFamily] = useState<string>()

  const draft = useDraft({
    kind: 'settings',
    stored: unwritten(`${picked.name}.yaml`, {}),
    create: ({ raw }) => call('dataset.import', { token: picked.token, destination, settings: raw }),
    onCreated: (settings) => onImported(settings.replace(/\.yaml$/, '')),
    maySave: async (): Promise<boolean> => isReady,
    done: datasetWords.imported,
  })
  const study = useStudy({ file: picked.name, token: picked.token, ...known }, draft)

  const isTable = study.kind === 'mortality' || study.kind === 'curve'
  const family = typedFamily ?? usualFamily(study)
  const folders = isTable ? ['tables'] : ['datasets', ...family.split('/').filter((part) => part.trim() !== '')]
  const destination: string = [...folders, `${name}${extension}`].map(safeName).join('/')
  const twin = draft.isNew && !draft.isSaving ? dataFiles.find((file) => sameName(file, destination)) : undefined
  const flaw = name.trim() === '' ? wordIssue({ code: 'required' }) : twin && takenBy(twin)
  const isReady = study.isSettled && !flaw
  const filed = dataFiles.filter((file) => file.startsWith('datasets/')).map((file) => folderOf(file).slice('datasets/'.length))
  const offered = [...new Set([families.company, families.group, ...filed])].filter(Boolean)

  return (
    <>
      <DetailHeader title={picked.name} tags={<Tag tone="warn">{t(datasetWords.notImported)}</Tag>}>
        <Button onPress={onCancel}>{t(kitWords.cancel)}</Button>
        <Button variant="primary" isDisabled={!isReady} isPending={draft.isSaving} onPress={() => void draft.save()}>
          {t(datasetWords.import)}
        </Button>
      </DetailHeader>
      <div className="import-place">
        <Select
          label={t(datasetWords.kind)}
          options={optionsOf(fileKindNames, t)}
          value={study.kind ?? null}
          onChange={study.setKind}
        />
        {!isTable && (
          <Suggest
            label={t(datasetWords.family)}
            options={offered.map((id) => ({ id, label: id }))}
            value={family}
            onChange={setFamily}
          />
        )}
        <TextField label={t(datasetWords.fileName)} value={name} onChange={setName} error={flaw ? t(flaw) : undefined} />
      </div>
      <DatasetTabs draft={draft} study={study} />
    </>
  )
}
