import './Chart.css'
import { useEffect, useState, type ReactNode } from 'react'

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

let turn = Promise.resolve()

const nextFrame = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 16)))

/** Every chart of the app. The library that draws it is loaded with the first one. */
export function Chart(props: ChartProps): ReactNode {
  const [drawing, setDrawing] = useState<ReactNode>(null)
  // Each is drawn, and drawn again, a frame after the one before: several at once would stall the window.
  useEffect(() => {
    let isWanted = true
    void import('./ChartDrawing.tsx').then(({ ChartDrawing }) => {
      turn = turn.then(async () => {
        if (isWanted) await nextFrame()
        if (isWanted) setDrawing(<ChartDrawing {...props} />)
      })
    })
    return () => void (isWanted = false)
  }, [props])
  return (
    <div className="chart" role="img" aria-label={props.label} style={{ height: props.height ?? 220 }}>
      {drawing}
    </div>
  )
}
