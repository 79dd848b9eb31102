import './datasets.css'
import { FileUp, Table2, Upload } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { datasetWords } from '../../messages/app/datasets.ts'
import { commandNames } from '../../messages/app/shell.ts'
import { baseName, folderOf } from '../../model/corpus/authored.ts'
import { fold } from '../../model/text.ts'
import { useAction } from '../core/action.ts'
import { navigate, replaceRoute, travel } from '../core/router.ts'
import type { ScreenProps } from '../core/routes.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { useInventory, WithInventory } from '../forms/inventory.tsx'
import { Button } from '../kit/Button.tsx'
import { EmptyState } from '../kit/Feedback.tsx'
import { SearchField } from '../kit/Field.tsx'
import { Page, Split } from '../kit/Layout.tsx'
import { SideList } from '../kit/SideList.tsx'
import { FiledDataset } from './FiledDataset.tsx'
import { Import, pickDataFile } from './Import.tsx'

interface FileListProps {
  file?: string
  children: ReactNode
}

/** The corpus's data files by family, beside the one that is shown. */
function FileList({ file, children }: FileListProps): ReactNode {
  const { t } = useWords()
  const { dataFiles } = useInventory()
  const [search, setSearch] = useState('')
  if (dataFiles.length === 0) return children
  const matching = dataFiles.filter((each) => fold(each).includes(fold(search)))
  const groups = [...new Set(matching.map(folderOf))].map((folder) => ({
    title: folder.replace(/^tables/, t(datasetWords.tables)).replace(/^datasets\/?/, '') || t(commandNames.datasets),
    items: matching.filter((each) => folderOf(each) === folder).map((id) => ({ id, label: baseName(id) })),
  }))
  const side = (
    <>
      <SearchField label={t(datasetWords.search)} value={search} onChange={setSearch} />
      <SideList
        label={t(commandNames.datasets)}
        groups={groups}
        value={file}
        onChange={(id) => void navigate({ screen: 'datasets', file: id })}
      />
    </>
  )
  return <Split side={side}>{children}</Split>
}

/** Where nothing can be imported. */
function NothingPicked(): ReactNode {
  const { t } = useWords()
  return <EmptyState icon={Table2} title={t(useInventory().dataFiles.length > 0 ? datasetWords.pickOne : datasetWords.noFile)} />
}

export default function DatasetsScreen({ route }: ScreenProps<'datasets'>): ReactNode {
  const words = useWords()
  const { t } = words
  const isLocked = useReadOnly() !== null
  const { picked } = route
  const picking = useAction(async () => {
    const file = await pickDataFile(words)
    if (file) await navigate({ screen: 'datasets', picked: file })
  })
  const isEmpty = !picked && !route.file
  const pick = (
    <Button variant={isEmpty ? 'primary' : 'plain'} icon={Upload} isDisabled={isLocked} onPress={() => void picking.run()}>
      {t(datasetWords.importFile)}
    </Button>
  )

  return (
    <Page title={t(commandNames.datasets)} actions={!isEmpty && pick} layout="bare">
      <WithInventory>
        {picked ? (
          <Import
            key={picked.token}
            picked={picked}
            onImported={(file) => replaceRoute({ screen: 'datasets', file })}
            onCancel={() => void travel(-1)}
          />
        ) : (
          <FileList file={route.file}>
            {route.file ? (
              <FiledDataset key={`${route.file} ${route.row}`} file={route.file} row={route.row} />
            ) : isLocked ? (
              <NothingPicked />
            ) : (
              <EmptyState icon={FileUp} title={t(datasetWords.emptyTitle)} action={pick}>
                {t(datasetWords.emptyDetail)}
              </EmptyState>
            )}
          </FileList>
        )}
      </WithInventory>
    </Page>
  )
}
