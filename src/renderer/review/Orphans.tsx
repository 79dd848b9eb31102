import type { ReactNode } from 'react'
import { orphanCount, reviewWords as words } from '../../messages/app/review.ts'
import { stemOf } from '../../model/corpus/authored.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner } from '../kit/Feedback.tsx'
import { toast } from '../kit/Toasts.tsx'

const MOST_NAMED = 8

/** The goldens that a new id or a removed case has left behind. */
export function Orphans(): ReactNode {
  const { t } = useWords()
  const files = useCall('golden.orphans').data ?? []
  const isLocked = useReadOnly() !== null
  const moving = useAction(async () => {
    await call('golden.supersede', { files })
    toast(words.orphansMoved)
  })
  if (files.length === 0) return null
  const action = (
    <Button isDisabled={isLocked} isPending={moving.isPending} onPress={() => void moving.run()}>
      {t(words.moveOrphans)}
    </Button>
  )
  return (
    <Banner tone="warn" title={t(orphanCount(files.length))} action={action}>
      {files.slice(0, MOST_NAMED).map(stemOf).join(', ') + (files.length > MOST_NAMED ? ', …' : '')}
    </Banner>
  )
}
