import './scenario.css'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { scenarioWords as words } from '../../messages/app/scenario.ts'
import { layOutBridge, type BridgeLine } from '../../model/results/bridge.ts'
import { NOISE } from '../../model/results/statement.ts'
import { useWords } from '../core/words.ts'

interface BridgeProps<Line> {
  /** A total, the moves from it, and the total that they lead to. */
  lines: Line[]
  help?: string
  /** Makes each line a button. */
  onLine?(line: Line): void
}

/** A chart that is also the table of its figures. */
export function Bridge<Line extends BridgeLine>({ lines, help, onLine }: BridgeProps<Line>): ReactNode {
  const { t, amount, signed } = useWords()
  const { bars, low, high } = layOutBridge(lines)
  const share = (length: number): string => `${(100 * length) / (high - low || 1)}%`
  return (
    <div className="stack tight">
      <ul className="plain-list waterfall">
        {bars.map((bar, rank) => {
          const { label, from, to, kind } = bar
          const content = (
            <>
              <span className="truncate" title={label} style={{ maxWidth: '32vw' }}>
                {label}
              </span>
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
              <span className={Math.abs(bar.amount) >= NOISE ? 'numeric' : 'numeric muted'}>
                {(kind === 'total' ? amount : signed)(bar.amount)}
              </span>
            </>
          )
          return (
            <li key={rank} data-kind={kind}>
              {onLine ? <Aria.Button onPress={() => onLine(bar)}>{content}</Aria.Button> : <div>{content}</div>}
            </li>
          )
        })}
      </ul>
      <p className="muted small">{[help, low > 0 && t(words.cutAxis)].filter(Boolean).join(' ')}</p>
    </div>
  )
}
