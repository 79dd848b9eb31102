import type { ReactNode } from 'react'
import { scenarioWords as words } from '../../messages/app/scenario.ts'
import { figureNames } from '../../messages/terms.ts'
import { waterfallFields, type WaterfallField } from '../../model/results/fields.ts'
import { waterfallMoves, type WaterfallLine, type WaterfallTotals } from '../../model/results/result.ts'
import { useWords } from '../core/words.ts'
import { Bridge } from './Bridge.tsx'

/** With `onLine`, each line is a button. */
export function WaterfallChart({ totals, onLine }: { totals: WaterfallTotals; onLine?(line: WaterfallLine): void }): ReactNode {
  const { t } = useWords()
  const moves = waterfallMoves.filter((line) => totals[line] || !(waterfallFields[line] as WaterfallField).rare)
  const lines = (['opening', ...moves, 'closing'] as const).map((line) => ({
    line,
    label: t(figureNames[line]),
    amount: totals[line],
  }))
  return (
    <Bridge
      lines={lines}
      help={onLine && t(words.waterfallHelp)}
      onLine={onLine && (({ line }: (typeof lines)[number]) => onLine(line))}
    />
  )
}
