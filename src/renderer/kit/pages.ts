import { useQueries } from '@tanstack/react-query'
import { useState } from 'react'
import type { Page, Range } from '../../model/ipc/call.ts'
import type { Follows } from '../core/queries.ts'

export interface RowSource<Row> {
  /** Everything that the rows depend on: the method, the search, the sort. A new key scrolls back to the top. */
  key: unknown[]
  /** `disk` unless given. */
  follows?: Follows
  load(range: Range): Promise<Page<Row>>
}

interface Pages<Row> {
  /** Null until a first page has come. */
  total: number | null
  rowAt(index: number): Row | undefined
  error: unknown
  /** True while the rows shown are still those of the previous key. */
  isBehind: boolean
}

const PAGE = 100

/** The rows from `first` to `last`. The previous rows stay in sight until the new ones come, so that typing does not flash. */
export function usePages<Row>(source: RowSource<Row>, first: number, last: number): Pages<Row> {
  const offsets: number[] = []
  for (let offset = first - (first % PAGE); offset <= last; offset += PAGE) offsets.push(offset)
  const queries = useQueries({
    queries: offsets.map((offset) => ({
      queryKey: [source.follows ?? 'disk', ...source.key, offset],
      queryFn: async () => ({ offset, ...(await source.load({ offset, limit: PAGE })) }),
      gcTime: 5000,
    })),
  })
  const loaded = queries.flatMap(({ data }) => data ?? [])
  const [kept, keep] = useState(loaded)
  if (loaded.some((page, index) => page !== kept[index])) keep(loaded)
  const pages = loaded.length > 0 ? loaded : kept
  return {
    total: pages[0]?.total ?? null,
    rowAt: (index) => pages.find(({ offset }) => offset === index - (index % PAGE))?.rows[index % PAGE],
    error: queries.find(({ error }) => error)?.error,
    isBehind: loaded.length === 0,
  }
}
