import { RefreshCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { scenarioWords as words } from '../../messages/app/scenario.ts'
import { run, useOverview } from '../campaign/run.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner } from '../kit/Feedback.tsx'

export function StaleBanner({ id }: { id: string }): ReactNode {
  const { t } = useWords()
  const isRunning = Boolean(useOverview().data?.run)
  const again = (
    <Button isPending={isRunning} onPress={() => void run([id])}>
      {t(words.runAgain)}
    </Button>
  )
  return (
    <Banner tone="warn" icon={RefreshCw} action={again}>
      {t(words.stale)}
    </Banner>
  )
}
