/** A bridge as one of Word's own charts. Each bar rests on a white one, and another carries its caption. */
import { Paragraph } from 'docx'
import { ChartRun } from 'docx/charts'
import type { Bar } from '../../model/results/bridge.ts'
import { colours } from './styles.ts'

const inks = { total: colours.navy, rise: '4F83C4', fall: 'D9822B' }
const [WIDTH, ROW_HEIGHT, MARGINS] = [620, 30, 50]
/** The part of the axis that is kept for captions. */
const CAPTION_ROOM = 0.35

export function bridgeChart(title: string, bars: Bar<{ label: string; caption: string }>[]): Paragraph {
  const room = CAPTION_ROOM * Math.max(...bars.flatMap(({ from, to }) => [from, to]))
  const font = { size: 9 }
  const chart = new ChartRun({
    type: 'bar',
    stacking: 'stacked',
    gapWidth: 45,
    title: { text: title, font: { size: 10, bold: true } },
    altText: { name: title, description: bars.map(({ label, caption }) => `${label} ${caption}`).join('; ') },
    legend: false,
    font: { name: 'Calibri' },
    chartArea: { border: 'none' },
    transformation: { width: WIDTH, height: MARGINS + ROW_HEIGHT * bars.length },
    categories: bars.map(({ label }) => label),
    categoryAxis: { reverseOrder: true, font },
    valueAxis: { visible: false, gridlines: false, minimum: 0, maximum: room / CAPTION_ROOM + room || 1 },
    series: [
      { name: ' ', color: colours.white, values: bars.map(({ from, to }) => Math.min(from, to)) },
      { name: title, values: bars.map(({ from, to }) => Math.abs(to - from)), colors: bars.map(({ kind }) => inks[kind]) },
      {
        name: ' ',
        color: colours.white,
        values: bars.map(() => room),
        pointLabels: bars.map(({ caption }) => ({ text: caption, position: 'insideBase', font })),
      },
    ],
  })
  return new Paragraph({ children: [chart], keepNext: true })
}
