import { useState, type ReactNode } from 'react'
import { wordPath } from '../../messages/diff.ts'
import { gapWords } from '../../messages/explain/gap.ts'
import { hasJointSteps, moveLines, moveWords as words } from '../../messages/explain/move.ts'
import { comparisonWords } from '../../messages/reports/comparison.ts'
import type { PricedMove } from '../../model/results/move.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import { Loaded } from '../kit/Feedback.tsx'
import { Section } from '../kit/Layout.tsx'
import { Select } from '../kit/Select.tsx'
import { Bridge } from '../scenario/Bridge.tsx'

function Priced({ move }: { move: PricedMove }): ReactNode {
  const { t, language } = useWords()
  const [picked, setPicked] = useState<string | null>(null)
  const options = Object.keys(move.before).map((id) => ({ id, label: wordPath([id], language) }))
  // A waterfall's closing stays where it was when only its opening has moved.
  const moved = options.find(({ id }) => move.steps.some(({ effects }) => Math.abs(effects[id]) >= 0.005))
  const field = (options.find(({ id }) => id === picked) ?? moved ?? options[0]).id
  const figure = <Select label={t(comparisonWords.figure)} isLabelHidden options={options} value={field} onChange={setPicked} />
  return (
    <Section title={t(words.title)} description={hasJointSteps(move) && t(words.together)} actions={figure}>
      <Bridge lines={moveLines(move, field, language)} help={t(gapWords.order)} />
    </Section>
  )
}

/** Worked out when it is first shown, so the rest of the diff does not wait for it. */
export function Effects({ id }: { id: string }): ReactNode {
  const { t } = useWords()
  const query = useCall('review.effects', { id }, { follows: 'results' })
  return (
    <Loaded query={query} label={t(words.title)}>
      {(move) => move && <Priced move={move} />}
    </Loaded>
  )
}
