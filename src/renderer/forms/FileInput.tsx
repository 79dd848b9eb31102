import type { ReactNode } from 'react'
import { baseName, folderOf } from '../../model/corpus/authored.ts'
import type { Option } from '../kit/Select.tsx'
import { ChoiceInput, type BoundProps } from './fields.tsx'
import { useInventory } from './inventory.tsx'

type DataFolder = 'datasets' | 'tables'

/** Two families may hold files of the same name, which are then told apart by their folder. */
export function useFileOptions(folder: DataFolder): Option[] {
  const files = useInventory().dataFiles.filter((file) => file.startsWith(`${folder}/`))
  const names = files.map(baseName)
  return files.map((file, index) => {
    const isAlone = names.indexOf(names[index]) === names.lastIndexOf(names[index])
    const within = file.slice(folder.length + 1)
    return isAlone ? { id: file, label: names[index], description: folderOf(within) } : { id: file, label: within }
  })
}

export function FileInput({ folder, ...props }: BoundProps & { folder: DataFolder }): ReactNode {
  return <ChoiceInput {...props} options={useFileOptions(folder)} />
}
