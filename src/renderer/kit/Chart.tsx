import './Chart.css'
import { useEffect, useState, type ComponentType, type ReactNode } from 'react'

export interface Series {
  name: string
  /** A rank in the palette, from 1; the series' own rank unless given. */
  colour?: number
}

export interface Point {
  /** A category; for `line` and `step`, a number spaces the points to scale. */
  label: string | number
  /** One for each series. A pair is a bar that floats from one figure to the other. */
  values: (number | [number, number] | null)[]
  /** Replaces the colour of this point's bars. */
  colour?: number | 'total'
  /** Replaces the figures in the tooltip, and is written at the end of the bar. */
  caption?: string
}

export interface ChartProps {
  /** What it shows, for screen readers. */
  label: string
  /** `columns` stand up, `bars` lie down. */
  kind: 'columns' | 'bars' | 'line' | 'step'
  series: Series[]
  points: Point[]
  /** Negative values stack away from positive ones, as in an age pyramid. */
  isStacked?: boolean
  height?: number
  /** The name of the labels' axis. */
  axis?: string
  /** For the tooltip: an amount unless given. */
  format?(value: number): string
  /** For the values' axis: compact unless given. */
  formatTick?(value: number): string
  /** The values' axis, where it should not start at 0. */
  domain?: [number, number]
  onPick?(index: number): void
}

type Drawing = ComponentType<ChartProps>

let turn = Promise.resolve()

/** Resolves a frame after the previous chart was drawn: several at once would stall the window. */
async function awaitTurn(): Promise<Drawing> {
  const { ChartDrawing } = await import('./ChartDrawing.tsx')
  await (turn = turn.then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 16)))))
  return ChartDrawing
}

/** Every chart of the app. The library that draws it is loaded with the first one. */
export function Chart(props: ChartProps): ReactNode {
  const [Drawn, setDrawn] = useState<Drawing | null>(null)
  useEffect(() => void awaitTurn().then((drawing) => setDrawn(() => drawing)), [])
  return (
    <div className="chart" role="img" aria-label={props.label} style={{ height: props.height ?? 220 }}>
      {Drawn && <Drawn {...props} />}
    </div>
  )
}
