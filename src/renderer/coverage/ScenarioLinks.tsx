import './coverage.css'
import { useState, type ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import type { Status } from '../../model/results/outcome.ts'
import { useWords } from '../core/words.ts'
import { Link } from '../kit/Button.tsx'
import { StatusIcon } from '../kit/Tag.tsx'

const FIRST_SHOWN = 2
const SHOWN_A_PRESS = 50

/** The first few scenarios, and the others on demand. Only one that does not pass is marked. */
export function ScenarioLinks({ scenarios }: { scenarios: { id: string; status?: Status | null }[] }): ReactNode {
  const { number } = useWords()
  const [shown, setShown] = useState(FIRST_SHOWN)
  return (
    <div className="row wrap small coverage-scenarios">
      {scenarios.slice(0, shown).map(({ id, status }, rank) => (
        <span key={rank} className="status">
          {status && status !== 'passed' && <StatusIcon state={status} />}
          <Link to={{ screen: 'scenario', id }}>{id}</Link>
        </span>
      ))}
      {scenarios.length > shown && (
        <Aria.Link className="link" onPress={() => setShown(shown + SHOWN_A_PRESS)}>
          +{number(scenarios.length - shown)}
        </Aria.Link>
      )}
    </div>
  )
}
