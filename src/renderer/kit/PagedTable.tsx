import './Table.css'
import { ArrowDown, ArrowUp } from 'lucide-react'
import { useId, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { kitWords } from '../../messages/app/kit.ts'
import type { Sort } from '../../model/ipc/call.ts'
import { failuresIn } from '../core/ipc.ts'
import { kept } from '../core/kept.ts'
import { useWords } from '../core/words.ts'
import { Failures, Spinner } from './Feedback.tsx'
import { usePages, type RowSource } from './pages.ts'
import type { Column } from './Table.tsx'

export interface PagedColumn<Row> extends Column<Row> {
  /** Its share of the spare width: 1 unless given, 0 for none. */
  grow?: number
  isSortable?: boolean
}

interface PagedTableProps<Row> {
  label: string
  columns: PagedColumn<Row>[]
  source: RowSource<Row>
  sort?: Sort
  onSort?(sort: Sort): void
  /** A click on a row, or Enter. */
  onOpen?(row: Row): void
  /** The index of a row to bring into sight and mark. */
  reveal?: number
  emphasis?(row: Row): 'bad' | 'warn' | undefined
  empty?: ReactNode
}

const ROW = 32
const HEADER = 38
const OVERSCAN = 8
/** In pixels: the mean width of a figure's characters, and a cell's padding. */
const [DIGIT, PADDING] = [7.6, 22]
/** Chromium clips a taller box, the sooner on a scaled display. Past it, a pixel of scrolling stands for several. */
const TALLEST = 8_000_000

function Header<Row>({ columns, sort, onSort }: Pick<PagedTableProps<Row>, 'columns' | 'sort' | 'onSort'>): ReactNode {
  const { t } = useWords()
  return (
    <div role="row" aria-rowindex={1} className="grid-row grid-header">
      {columns.map(({ id, header, isNumeric = false, isSortable }) => {
        const isSorted = sort?.column === id
        const order = isSorted ? (sort.descending ? 'descending' : 'ascending') : undefined
        return (
          <div key={id} role="columnheader" aria-sort={order} className={isNumeric ? 'numeric' : undefined}>
            {isSortable ? (
              <button type="button" onClick={() => onSort?.({ column: id, descending: isSorted ? !sort.descending : isNumeric })}>
                {header}
                {isSorted && (sort.descending ? <ArrowDown /> : <ArrowUp />)}
              </button>
            ) : (
              header || <span className="visually-hidden">{t(kitWords.more)}</span>
            )}
          </div>
        )
      })}
    </div>
  )
}

/** Any number of rows, fetched and drawn only as they come into sight. It takes the height that its column leaves. */
export function PagedTable<Row>(props: PagedTableProps<Row>): ReactNode {
  const { label, columns, source, onOpen, reveal, emphasis, empty } = props
  const { t } = useWords()
  const id = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const [height, setHeight] = useState(600)
  // A user who comes back from a row finds the table where they left it.
  const place = `table ${JSON.stringify(source.key)} ${reveal}`
  const [left] = useState(() => kept.get(place) as { scrolled: number; active: number; total: number } | undefined)
  const [scrolled, setScrolled] = useState(left?.scrolled ?? 0)
  const [active, setActive] = useState(left?.active ?? 0)
  const [total, setTotal] = useState(left?.total ?? 0)
  const [widened, setWidened] = useState(new Map<string, number>())

  const bodyHeight = Math.min(total * ROW, TALLEST)
  const stretch = total * ROW > TALLEST ? (total * ROW - height) / (TALLEST - height) : 1
  const top = Math.min(scrolled, Math.max(0, bodyHeight - height)) * stretch
  const first = Math.max(0, Math.floor(top / ROW) - OVERSCAN)
  const last = Math.ceil((top + height) / ROW) + OVERSCAN
  const pages = usePages(source, first, last)
  if (pages.total !== null && pages.total !== total) setTotal(pages.total)

  useLayoutEffect(() => {
    const element = scroller.current!
    const observer = new ResizeObserver(() => setHeight(Math.max(ROW, element.clientHeight - HEADER)))
    observer.observe(element)
    element.scrollTop = left?.scrolled ?? 0
    if (left && document.activeElement?.matches('body, main')) element.focus()
    return () => observer.disconnect()
  }, [left])

  const view = `${place} ${reveal !== undefined && reveal < total}`
  const shownView = useRef(left ? view : '')
  useLayoutEffect(() => {
    kept.delete(place)
    if (shownView.current === view) return
    shownView.current = view
    scroller.current!.scrollTop = Math.max(0, (reveal ?? 0) * ROW - height / 2) / stretch
    setActive(reveal ?? 0)
  }, [view, place, reveal, height, stretch])

  function open(index: number): void {
    const row = pages.rowAt(index)
    setActive(index)
    kept.set(place, { scrolled, active: index, total })
    if (row) onOpen?.(row)
  }

  function press(event: KeyboardEvent): void {
    if (event.target !== scroller.current) return
    const page = Math.floor(height / ROW)
    const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: total, Home: -total }
    if (event.key === 'Enter') open(active)
    if (!(event.key in steps)) return
    event.preventDefault()
    const next = Math.max(0, Math.min(total - 1, active + steps[event.key]))
    setActive(next)
    scroller.current.scrollTop = Math.max(Math.min(top, next * ROW), (next + 1) * ROW - height) / stretch
  }

  const indexes = Array.from({ length: Math.max(0, Math.min(last, total) - first) }, (_, rank) => first + rank)
  const drawn = indexes.map((index) => {
    const row = pages.rowAt(index)
    return { index, row, cells: columns.map(({ cell }) => row && cell(row)) }
  })
  // A figure is never cut short: its column widens, and stays so.
  const needs = columns.map(({ isNumeric }, rank) =>
    Math.max(
      0,
      ...drawn.map(({ cells }) => (isNumeric && typeof cells[rank] === 'string' ? cells[rank].length * DIGIT + PADDING : 0)),
    ),
  )
  const wider = columns.flatMap((column, rank) =>
    needs[rank] > (widened.get(column.id) ?? 0) ? [[column.id, needs[rank]] as const] : [],
  )
  if (wider.length > 0) setWidened(new Map([...widened, ...wider]))
  const widths = columns.map((column) => Math.ceil(Math.max(column.width ?? 120, widened.get(column.id) ?? 0)))
  const style = {
    '--columns': columns
      .map(({ grow = 1 }, rank) => (grow ? `minmax(${widths[rank]}px, ${grow}fr)` : `${widths[rank]}px`))
      .join(' '),
    minWidth: widths.reduce((sum, width) => sum + width, 0),
  }
  return (
    <div className="grid-frame">
      <div
        ref={scroller}
        role="grid"
        className="grid"
        tabIndex={0}
        aria-label={label}
        aria-rowcount={total + 1}
        aria-busy={pages.isBehind && !pages.error}
        aria-activedescendant={indexes.includes(active) ? `${id}-${active}` : undefined}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
        onKeyDown={press}
      >
        <div role="rowgroup" className="grid-body" style={{ ...style, height: HEADER + bodyHeight }}>
          <Header {...props} />
          {drawn.map(({ index, row, cells }) => (
            <div
              key={index}
              id={`${id}-${index}`}
              role="row"
              aria-rowindex={index + 2}
              className={onOpen ? 'grid-row opens' : 'grid-row'}
              data-active={index === active || undefined}
              data-emphasis={index === reveal ? 'revealed' : row && emphasis?.(row)}
              style={{ top: Math.round(HEADER + index * ROW - top + top / stretch) }}
              onClick={() => getSelection()?.type !== 'Range' && open(index)}
            >
              {columns.map((column, rank) => (
                <div key={column.id} role="gridcell" className={column.isNumeric ? 'numeric' : undefined}>
                  {cells[rank]}
                </div>
              ))}
            </div>
          ))}
        </div>
      </div>
      {(pages.error || total === 0) && (
        <div className="grid-note">
          <Failures failures={failuresIn(pages.error)} />
          {!pages.error && (pages.total === null ? <Spinner /> : (empty ?? <p className="empty muted">{t(kitWords.noMatch)}</p>))}
        </div>
      )}
    </div>
  )
}
