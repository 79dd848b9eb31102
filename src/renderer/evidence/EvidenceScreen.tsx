import type { ReactNode } from 'react'
import type { ScreenProps } from '../core/routes.ts'
import { useSession } from '../core/session.ts'
import { ArchivePage } from './ArchivePage.tsx'
import { ExportPage } from './ExportPage.tsx'

export default function EvidenceScreen(_props: ScreenProps<'evidence'>): ReactNode {
  const { corpus } = useSession()
  if (!corpus) return null
  return corpus.archive ? (
    <ArchivePage key={corpus.root} file={corpus.archive} />
  ) : (
    <ExportPage key={corpus.root} name={corpus.name} />
  )
}
