import './coverage.css'
import {
  CircleCheck,
  CircleDashed,
  CircleSlash,
  CircleX,
  GitCompareArrows,
  ListChecks,
  Sigma,
  Snowflake,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { coverageScreenWords as words, firstShown } from '../../messages/app/coverage.ts'
import { coverageNames, coverageWords, impactNames, wordKills, wordState } from '../../messages/reports/coverage.ts'
import { colon } from '../../messages/reports/evidence.ts'
import {
  countStates,
  coverageStates,
  isGap,
  type CoverageState,
  type ReferenceCoverage,
  type RequirementCoverage,
} from '../../model/results/coverage.ts'
import type { Text } from '../../model/text.ts'
import { useKept } from '../core/kept.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Link } from '../kit/Button.tsx'
import { Select } from '../kit/Select.tsx'
import { Table, type Column } from '../kit/Table.tsx'
import { Tag, typeIcons, type Tone } from '../kit/Tag.tsx'
import { ScenarioLinks } from './ScenarioLinks.tsx'

const MOST_ROWS = 400

type Item = RequirementCoverage | ReferenceCoverage

const looks: Record<CoverageState, [LucideIcon, Tone]> = {
  proven: [CircleCheck, 'good'],
  reperformed: [GitCompareArrows, 'good'],
  reported: [Sigma, 'good'],
  refused: [typeIcons.red, 'good'],
  frozen: [Snowflake, 'neutral'],
  asserted: [ListChecks, 'neutral'],
  failing: [CircleX, 'bad'],
  uncovered: [CircleDashed, 'bad'],
  untestable: [CircleSlash, 'warn'],
  pending: [CircleDashed, 'neutral'],
}

function Subject({ item }: { item: Item }): ReactNode {
  const { t } = useWords()
  if (!('id' in item)) {
    return (
      <>
        {item.reference} <span className="muted small">{item.requirements.join(', ')}</span>
      </>
    )
  }
  const { id, text, reference, untestable } = item
  return (
    <>
      <strong>{id}</strong> {text} <span className="muted small coverage-cited">{reference.join(' ; ')}</span>
      {untestable && <p className="muted small">{t(impactNames[untestable.impact]) + t(colon) + untestable.reason}</p>}
    </>
  )
}

/** Gaps come first. */
export function Matrix({ subject, items }: { subject: Text; items: Item[] }): ReactNode {
  const { t, number, language } = useWords()
  const isWritable = useReadOnly() === null
  const [picked, pick] = useKept<CoverageState | 'all'>(`coverage ${subject.en}`, 'all')
  const counts = countStates(items)
  const filter = picked !== 'all' && counts[picked] > 0 ? picked : 'all'
  const rows = items
    .filter(({ state }) => filter === 'all' || state === filter)
    .toSorted((a, b) => Number(isGap(b)) - Number(isGap(a)))
  const options = [
    { id: 'all' as const, label: `${t(words.all)} (${number(items.length)})` },
    ...coverageStates
      .filter((state) => counts[state] > 0)
      .map((id) => ({ id, label: `${t(coverageNames[id])} (${number(counts[id])})` })),
  ]
  const scenarios = (item: Item): ReactNode => {
    if (item.state !== 'uncovered')
      return <ScenarioLinks key={'id' in item ? item.id : item.reference} scenarios={item.scenarios} />
    const prefill = 'id' in item ? { covers: [item.id], reference: item.reference } : { reference: [item.reference] }
    return isWritable && <Link to={{ screen: 'editor', prefill }}>{t(words.write)}</Link>
  }
  const state = (item: Item): ReactNode => (
    <>
      <Tag icon={looks[item.state][0]} tone={looks[item.state][1]}>
        {t(wordState(item))}
      </Tag>
      <p className="muted small">{wordKills(item, language)}</p>
    </>
  )
  const columns: Column<Item>[] = [
    { id: 'subject', header: t(subject), cell: (item) => <Subject item={item} /> },
    { id: 'state', header: t(coverageWords.state), width: 200, cell: state },
    { id: 'scenarios', header: t(coverageWords.scenarios), width: 280, cell: scenarios },
  ]
  return (
    <div className="stack">
      <div className="row">
        <Select label={t(coverageWords.state)} isLabelHidden options={options} value={filter} onChange={pick} />
      </div>
      <Table label={t(subject)} columns={columns} rows={rows.slice(0, MOST_ROWS)} />
      {rows.length > MOST_ROWS && <p className="muted">{t(firstShown(MOST_ROWS, rows.length))}</p>}
    </div>
  )
}
