import './coverage.css'
import { Bug, CircleCheck, CircleX, Snowflake, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { coverageScreenWords as words } from '../../messages/app/coverage.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { coverageWords, wordStrength } from '../../messages/reports/coverage.ts'
import { caughtNames, mistakeNames, notExercised } from '../../messages/strength.ts'
import { strengthLeftOut } from '../../messages/terminal.ts'
import type { MeasuredStrength } from '../../model/ipc/evidence.ts'
import type { MistakeResult } from '../../model/results/strength.ts'
import type { Action } from '../core/action.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Banner, EmptyState, Loaded, ProgressBar } from '../kit/Feedback.tsx'
import { Table, type Column } from '../kit/Table.tsx'
import { Tag, type Tone } from '../kit/Tag.tsx'
import { ScenarioLinks } from './ScenarioLinks.tsx'

/** Worst first. */
const looks: Record<MistakeResult['caught'], [LucideIcon, Tone]> = {
  missed: [CircleX, 'bad'],
  green: [Snowflake, 'warn'],
  kill: [CircleCheck, 'good'],
}

function Results({ strength, onAgain }: { strength: MeasuredStrength; onAgain(): void }): ReactNode {
  const { t } = useWords()
  const { results, leftOut, isStale, isArchived } = strength
  const rows = Object.keys(looks).flatMap((caught) => results.filter((result) => result.caught === caught))
  const caughtTag = ({ caught }: MistakeResult): ReactNode => (
    <Tag icon={looks[caught][0]} tone={looks[caught][1]}>
      {t(caughtNames[caught])}
    </Tag>
  )
  const noticedBy = ({ by, exercised }: MistakeResult): ReactNode =>
    exercised ? <ScenarioLinks scenarios={by.map((id) => ({ id }))} /> : <span className="muted small">{t(notExercised)}</span>
  const columns: Column<MistakeResult>[] = [
    { id: 'mistake', header: t(coverageWords.mistake), cell: ({ mistake }) => t(mistakeNames[mistake]) },
    { id: 'caught', header: t(coverageWords.state), width: 240, cell: caughtTag },
    { id: 'by', header: t(coverageWords.scenarios), width: 280, cell: noticedBy },
  ]
  return (
    <div className="stack">
      <Banner
        tone={isStale ? 'warn' : looks[rows[0].caught][1]}
        title={t(isStale ? words.stale : wordStrength(strength))}
        action={<Button onPress={onAgain}>{t(words.again)}</Button>}
      >
        {isArchived && t(words.archived)} {t(coverageWords.strengthMeaning)}{' '}
        {leftOut.length > 0 && t(strengthLeftOut(leftOut.length))}
      </Banner>
      <Table label={t(words.strength)} columns={columns} rows={rows} />
    </div>
  )
}

export function StrengthTab({ measuring }: { measuring: Action<[]> }): ReactNode {
  const { t } = useWords()
  const latest = useCall('strength.latest', undefined, { follows: 'results' })
  const { isPending, progress, run, cancel } = measuring
  const action = (
    <>
      {isPending && (
        <div className="coverage-progress">
          <ProgressBar label={t(words.measure)} progress={progress} />
        </div>
      )}
      <Button variant={isPending ? 'plain' : 'primary'} onPress={() => void (isPending ? cancel() : run())}>
        {t(isPending ? kitWords.cancel : words.measure)}
      </Button>
    </>
  )
  return (
    <Loaded query={latest}>
      {(strength) =>
        strength && !isPending ? (
          <Results strength={strength} onAgain={() => void run()} />
        ) : (
          <EmptyState icon={Bug} title={t(words.notMeasured)} action={action}>
            {t(coverageWords.strengthMeaning)}
          </EmptyState>
        )
      }
    </Loaded>
  )
}
