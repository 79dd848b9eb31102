import { ClipboardCopy } from 'lucide-react'
import type { ReactNode } from 'react'
import { kitWords, rowsCopied, tooManyToCopy } from '../../messages/app/kit.ts'
import { Problem } from '../../model/failure.ts'
import type { Page, Range } from '../../model/ipc/call.ts'
import { useAction } from '../core/action.ts'
import { copyForExcel, type Copied } from '../core/clipboard.ts'
import { useWords } from '../core/words.ts'
import { Button, IconButton } from './Button.tsx'
import { toast } from './Toasts.tsx'

const MOST_ROWS = 20_000
const BATCH = 1000

interface CopyButtonProps<Row> {
  headers: string[]
  /** All the rows, or the way to fetch them. */
  rows: Row[] | ((range: Range) => Promise<Page<Row>>)
  cells(row: Row): Copied[]
  /** The icon alone. */
  isCompact?: boolean
}

/** Refuses rather than copy a part, whose total would be wrong. */
async function fetchAll<Row>(load: (range: Range) => Promise<Page<Row>>): Promise<Row[]> {
  const all: Row[] = []
  for (;;) {
    const { total, rows } = await load({ offset: all.length, limit: BATCH })
    if (total > MOST_ROWS) throw new Problem({ code: 'too_many_rows', text: tooManyToCopy(MOST_ROWS) })
    all.push(...rows)
    if (rows.length < BATCH) return all
  }
}

/** Copies a whole table with its figures unrounded. */
export function CopyButton<Row>({ headers, rows, cells, isCompact }: CopyButtonProps<Row>): ReactNode {
  const { t, language } = useWords()
  const { run, isPending } = useAction(async () => {
    const all = Array.isArray(rows) ? rows : await fetchAll(rows)
    await copyForExcel([headers, ...all.map(cells)], language)
    toast(rowsCopied(all.length))
  })
  const props = { icon: ClipboardCopy, isPending, onPress: () => void run() }
  return isCompact ? <IconButton {...props} label={t(kitWords.copy)} /> : <Button {...props}>{t(kitWords.copy)}</Button>
}
