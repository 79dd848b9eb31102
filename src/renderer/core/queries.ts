import { keepPreviousData, QueryClient, useQuery, type Query, type UseQueryResult } from '@tanstack/react-query'
import type { Method, Output } from '../../model/ipc/contract.ts'
import { call, onEvent, type Arguments, type CallOptions } from './ipc.ts'

export const queryClient = new QueryClient({
  defaultOptions: {
    // `always`: by default a query waits for the network, which these users may not have.
    queries: { networkMode: 'always', retry: false, staleTime: Infinity, gcTime: 60_000, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
})

/** What makes an answer out of date: the corpus's files, those and the latest results, or nothing. */
export type Follows = 'disk' | 'results' | 'nothing'

const owed = new WeakSet<Query>()

/** An answer on its way may be out of date already. It is asked for again once it has come, and not cut short, or it might never come. */
function refresh(query: Query): void {
  if (query.state.fetchStatus === 'idle') return void queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true })
  if (owed.has(query)) return
  owed.add(query)
  const again = (): void => {
    owed.delete(query)
    setTimeout(() => refresh(query))
  }
  query.promise?.then(again, again)
}

function refreshAll(...kinds: Follows[]): void {
  for (const query of queryClient.getQueryCache().getAll()) if (kinds.includes(query.queryKey[0] as Follows)) refresh(query)
}

onEvent('disk', () => refreshAll('disk', 'results'))
onEvent('results', () => refreshAll('results'))

export interface QueryOptions extends Pick<CallOptions, 'onProgress'> {
  enabled?: boolean
  /** `disk` unless given. */
  follows?: Follows
  /** Shows the last answer while a new input's is on its way. */
  keepPrevious?: boolean
}

/** The answer to a call, asked again whenever it goes out of date. It is cancelled once no screen shows it. */
export function useCall<M extends Method>(method: M, ...[input, options]: Arguments<M, QueryOptions>): UseQueryResult<Output<M>> {
  return useQuery({
    queryKey: [options?.follows ?? 'disk', method, input],
    queryFn: ({ signal }) => call(method, ...([input, { signal, onProgress: options?.onProgress }] as Arguments<M, CallOptions>)),
    enabled: options?.enabled,
    placeholderData: options?.keepPrevious ? keepPreviousData : undefined,
  })
}
