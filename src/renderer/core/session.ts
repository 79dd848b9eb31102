import { useSyncExternalStore } from 'react'
import type { OpenedCorpus, Session } from '../../model/ipc/shell.ts'
import type { Language } from '../../model/text.ts'
import { call, onEvent } from './ipc.ts'
import { kept } from './kept.ts'
import { queryClient } from './queries.ts'
import { resetNavigation } from './router.ts'
import { createStore, useStore } from './store.ts'

const session = createStore<Session | null>(null)

function adopt(next: Session): void {
  if (next.corpus?.root !== session.get()?.corpus?.root) {
    queryClient.clear()
    kept.clear()
    resetNavigation({ screen: next.corpus?.archive ? 'evidence' : 'campaign' })
  }
  document.documentElement.lang = next.language
  document.title = next.corpus ? `${next.corpus.name} – Etalon` : 'Etalon'
  session.set(next)
}

export async function loadSession(): Promise<void> {
  onEvent('session', (event) => adopt(event.session))
  adopt(await call('session.get'))
}

export const useSession = (): Session => useStore(session)!

/** Nearly every component has words, so none is drawn again when the rest of the session changes. */
export const useLanguage = (): Language => useSyncExternalStore(session.subscribe, () => session.get()!.language)

/** Why the corpus cannot be changed, or null where it can. */
export const useReadOnly = (): OpenedCorpus['readOnly'] => useSession().corpus?.readOnly ?? null
