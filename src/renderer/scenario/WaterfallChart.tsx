import './scenario.css'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { scenarioWords as words } from '../../messages/app/scenario.ts'
import { figureNames } from '../../messages/terms.ts'
import { waterfallFields, type WaterfallField } from '../../model/results/fields.ts'
import { waterfallMoves, type WaterfallLine, type WaterfallTotals } from '../../model/results/result.ts'
import { NOISE } from '../../model/results/statement.ts'
import { useWords } from '../core/words.ts'

interface Bar {
  line: WaterfallLine
  from: number
  to: number
  kind: 'total' | 'rise' | 'fall'
}

/** A year's moves are small beside the obligation, so the axis starts a little below the lowest level reached. */
function layOut(totals: WaterfallTotals): { bars: Bar[]; low: number; high: number } {
  let level = totals.opening
  const moves = waterfallMoves
    .filter((line) => totals[line] || !(waterfallFields[line] as WaterfallField).rare)
    .map((line): Bar => ({
      line,
      from: level,
      to: (level += totals[line]),
      kind: totals[line] < 0 ? 'fall' : 'rise',
    }))
  const levels = [totals.opening, totals.closing, ...moves.map(({ to }) => to)]
  const [least, high] = [Math.min(...levels), Math.max(...levels)]
  const low = least < 0 || high - least < NOISE ? Math.min(least, 0) : Math.max(0, least - (high - least) / 3)
  const end = (line: 'opening' | 'closing'): Bar => ({ line, from: Math.max(low, 0), to: totals[line], kind: 'total' })
  return { bars: [end('opening'), ...moves, end('closing')], low, high }
}

/** A chart that is also the table of its figures. With `onLine`, each line is a button. */
export function WaterfallChart({ totals, onLine }: { totals: WaterfallTotals; onLine?(line: WaterfallLine): void }): ReactNode {
  const { t, amount, signed } = useWords()
  const { bars, low, high } = layOut(totals)
  const share = (length: number): string => `${(100 * length) / (high - low || 1)}%`
  return (
    <div className="stack tight">
      <ul className="plain-list waterfall">
        {bars.map(({ line, from, to, kind }) => {
          const content = (
            <>
              <span className="truncate">{t(figureNames[line])}</span>
              <span className="waterfall-track">
                <span className="waterfall-link" style={{ left: share(to - low) }} />
                {Math.abs(to - from) >= NOISE && (
                  <span
                    className="waterfall-bar"
                    data-cut={kind === 'total' && low > 0}
                    style={{ left: share(Math.min(from, to) - low), width: share(Math.abs(to - from)) }}
                  />
                )}
              </span>
              <span className={Math.abs(totals[line]) >= NOISE ? 'numeric' : 'numeric muted'}>
                {(kind === 'total' ? amount : signed)(totals[line])}
              </span>
            </>
          )
          return (
            <li key={line} data-kind={kind}>
              {onLine ? <Aria.Button onPress={() => onLine(line)}>{content}</Aria.Button> : <div>{content}</div>}
            </li>
          )
        })}
      </ul>
      <p className="muted small">{[onLine && t(words.waterfallHelp), low > 0 && t(words.cutAxis)].filter(Boolean).join(' ')}</p>
    </div>
  )
}
