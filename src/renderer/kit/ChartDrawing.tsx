import type { ReactElement, ReactNode } from 'react'
import * as Draw from 'recharts'
import { useWords } from '../core/words.ts'
import type { ChartProps, Point } from './Chart.tsx'

const paint = (colour: number | 'total'): string => `var(--chart-${colour})`
const quiet = { tickLine: false, axisLine: false, tick: { fill: 'var(--text-muted)', fontSize: 11 } }

function Tip({ point, series, axis, format }: { point?: Point } & ChartProps): ReactNode {
  const { amount, number } = useWords()
  if (!point) return null
  const label = typeof point.label === 'number' ? number(point.label) : point.label
  return (
    <div className="chart-tip">
      <strong>{axis ? `${axis} ${label}` : label}</strong>
      {point.caption ??
        point.values.map(
          (value, rank) =>
            typeof value === 'number' && (
              <div key={rank} className="row">
                <span className="muted grow">{series[rank].name}</span>
                <span className="numeric">{(format ?? amount)(value)}</span>
              </div>
            ),
        )}
    </div>
  )
}

function Caption({ viewBox, value }: Draw.LabelProps): ReactElement {
  const { x, y, width, height } = viewBox as Required<Draw.CartesianViewBox>
  return (
    <text x={Math.max(x, x + width) + 6} y={y + height / 2} dominantBaseline="central" fontSize={11} fill="var(--text)">
      {value}
    </text>
  )
}

export function ChartDrawing(props: ChartProps): ReactNode {
  const { kind, series, points, isStacked, axis, onPick } = props
  const { compact, number } = useWords()
  const isLying = kind === 'bars'
  const isCurve = kind === 'line' || kind === 'step'
  // A bar is read from zero, which the library leaves off an axis of negative values.
  const isBelowZero = points.every((point) => point.values.flat().every((value) => (value ?? 0) <= 0))
  const domain = props.domain ?? (isBelowZero ? (['auto', 0] as const) : undefined)
  const hasCaptions = isLying && points.some(({ caption }) => caption)
  const labels = {
    ...quiet,
    dataKey: 'label',
    tickFormatter: (label: string | number) => (typeof label === 'number' ? number(label) : label),
    type: isCurve && typeof points[0]?.label === 'number' ? 'number' : 'category',
  } as const
  const values = {
    ...quiet,
    type: 'number',
    tickFormatter: (value: number) => (props.formatTick ?? compact)(value),
    domain,
  } as const
  const title = axis ? ({ value: axis, position: 'insideBottom', ...quiet.tick } as const) : undefined
  const data = points.map((point) => (point.colour ? { ...point, fill: paint(point.colour) } : point))
  return (
    <Draw.ComposedChart
      responsive
      width="100%"
      height="100%"
      data={data}
      layout={isLying ? 'vertical' : 'horizontal'}
      stackOffset="sign"
      barCategoryGap="16%"
      accessibilityLayer={false}
      margin={{ top: 8, right: hasCaptions ? 64 : 16, bottom: 0, left: 0 }}
      style={{ cursor: onPick ? 'pointer' : undefined }}
      onClick={({ activeIndex }) => activeIndex !== null && activeIndex !== undefined && onPick?.(Number(activeIndex))}
    >
      <Draw.CartesianGrid stroke="var(--border)" vertical={isLying} horizontal={!isLying} />
      <Draw.XAxis
        {...(isLying ? values : { ...labels, label: title, domain: [Math.floor, Math.ceil] as const })}
        height={title && !isLying ? 38 : 24}
      />
      <Draw.YAxis {...(isLying ? { ...labels, interval: 0 } : values)} width="auto" />
      <Draw.Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--border-strong)' }}
        content={({ payload }) => <Tip {...props} point={payload[0]?.payload} />}
      />
      {series.length > 1 && <Draw.Legend iconType="circle" iconSize={8} itemSorter={null} />}
      {series.map(({ name, colour }, rank) => {
        const shared = { name, dataKey: `values.${rank}`, isAnimationActive: false }
        const ink = paint(colour ?? (rank % 4) + 1)
        return isCurve ? (
          <Draw.Line
            key={rank}
            {...shared}
            type={kind === 'step' ? 'stepAfter' : 'linear'}
            stroke={ink}
            strokeWidth={2}
            dot={false}
          />
        ) : (
          <Draw.Bar key={rank} {...shared} fill={ink} stackId={isStacked ? 'all' : undefined} maxBarSize={44} radius={2}>
            {hasCaptions && rank === 0 && <Draw.LabelList dataKey="caption" content={Caption} />}
          </Draw.Bar>
        )
      })}
    </Draw.ComposedChart>
  )
}
