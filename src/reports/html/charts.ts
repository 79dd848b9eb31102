/** Charts as inline SVG. Each stands beside a table or carries its own figures. */
import { formatAmountGap } from '../../messages/format.ts'
import { bandName } from '../../messages/reports/comparison.ts'
import { reportWords } from '../../messages/reports/report.ts'
import { figureNames, pipelineNames } from '../../messages/terms.ts'
import { layOutBridge } from '../../model/results/bridge.ts'
import type { GapGroup } from '../../model/results/diff.ts'
import { waterfallMoves, type WaterfallTotals } from '../../model/results/result.ts'
import { NOISE } from '../../model/results/statement.ts'
import type { Language } from '../../model/text.ts'
import { element, tag, type Content } from '../markup.ts'

const ROW = 19

const svg = (label: string, width: number, height: number, marks: Content): Content =>
  element('svg', { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': label }, marks)

const label = (x: number, row: number, text: string, strong = false): Content =>
  element(strong ? 'text.strong' : 'text', { x, y: row * ROW + 13, 'text-anchor': 'end' }, text)

function bar(kind: string, row: number, from: number, to: number): Content {
  const [x, width] = [Math.min(from, to), Math.max(Math.abs(to - from), 0.8)].map((value) => value.toFixed(1))
  return element(`rect.${kind}`, { x, y: row * ROW + 3, width, height: ROW - 6 })
}

const rule = (x: number, top: number, bottom: number): Content =>
  element('line', { x1: x.toFixed(1), x2: x.toFixed(1), y1: top, y2: bottom })

function scale(low: number, high: number, left: number, right: number): (value: number) => number {
  return (value) => left + ((value - low) / (high - low || 1)) * (right - left)
}

export function waterfallChart(totals: WaterfallTotals, write: (amount: number) => string, language: Language): Content {
  const moves = waterfallMoves.filter((line) => Math.abs(totals[line]) >= NOISE)
  const {
    bars,
    low: floor,
    high,
  } = layOutBridge((['opening', ...moves, 'closing'] as const).map((line) => ({ line, amount: totals[line] })))
  const place = scale(floor, high, 190, 560)
  const marks = bars.map(({ line, from, to, kind }, row) => {
    const isBalance = kind === 'total'
    return [
      label(182, row, figureNames[line][language], isBalance),
      bar(isBalance ? 'balance' : to > from ? 'up' : 'down', row, place(from), place(to)),
      isBalance && floor > 0 && element('path.cut', { d: `M203 ${row * ROW + 2}l-6 ${ROW - 4}` }),
      row < bars.length - 1 && rule(place(to), (row + 1) * ROW - 3, (row + 1) * ROW + 3),
      label(668, row, (!isBalance && to > from ? '+' : '') + write(totals[line]), isBalance),
    ]
  })
  return tag(
    'figure',
    svg(pipelineNames.waterfall[language], 670, bars.length * ROW, marks),
    floor > 0 && tag('figcaption', reportWords.axisCut[language]),
  )
}

export function gapChart(title: string, groups: GapGroup[], language: Language): Content {
  const gaps = groups.map(({ gap }) => gap)
  const place = scale(Math.min(0, ...gaps), Math.max(0, ...gaps), 48, 230)
  const marks = groups.map(({ key, gap }, row) => [
    label(40, row, bandName(key)),
    bar(gap > 0 ? 'up' : 'down', row, place(0), place(gap)),
    label(318, row, formatAmountGap(gap, language)),
  ])
  const height = groups.length * ROW
  return groups.length > 0 && tag('figure', tag('h5', title), svg(title, 320, height, [marks, rule(place(0), 0, height)]))
}
