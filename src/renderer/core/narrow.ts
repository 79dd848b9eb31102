import { createStore, useStore } from './store.ts'

/** Below this width, a list beside a table of figures would push its last columns out of sight. */
const query = matchMedia('(width < 1280px)')
const narrow = createStore(query.matches)
query.addEventListener('change', ({ matches }) => narrow.set(matches))

export const useIsNarrow = (): boolean => useStore(narrow)
