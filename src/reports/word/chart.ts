/** A bridge as one of Word's own charts, in which each bar rests on a white one. */
import { Paragraph } from 'docx'
import { ChartRun } from 'docx/charts'
import type { Bar, BridgeLine } from '../../model/results/bridge.ts'
import { colours, FONT } from './styles.ts'

const inks = { total: colours.navy, rise: '4F83C4', fall: 'D9822B' }
const [WIDTH, ROW_HEIGHT, MARGINS] = [620, 24, 50]

export function bridgeChart(title: string, bars: Bar<BridgeLine>[]): Paragraph {
  const chart = new ChartRun({
    type: 'bar',
    stacking: 'stacked',
    gapWidth: 45,
    title: { text: title, font: { size: 9, bold: true } },
    altText: { name: title, description: bars.map(({ label }) => label).join('; ') },
    legend: false,
    font: { name: FONT },
    chartArea: { border: 'none' },
    transformation: { width: WIDTH, height: MARGINS + ROW_HEIGHT * bars.length },
    categories: bars.map(({ label }) => label),
    categoryAxis: { reverseOrder: true, font: { size: 8 } },
    valueAxis: { visible: false, gridlines: false, minimum: 0 },
    series: [
      { name: ' ', color: colours.white, values: bars.map(({ from, to }) => Math.min(from, to)) },
      { name: title, values: bars.map(({ from, to }) => Math.abs(to - from)), colors: bars.map(({ kind }) => inks[kind]) },
    ],
  })
  return new Paragraph({ children: [chart], keepNext: true })
}
