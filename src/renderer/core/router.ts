import { mayLeave } from './guard.ts'
import type { Route } from './routes.ts'
import { createStore, useStore } from './store.ts'

interface Trail {
  routes: Route[]
  index: number
}

const trail = createStore<Trail>({ routes: [{ screen: 'campaign' }], index: 0 })

export function resetNavigation(route: Route): void {
  trail.set({ routes: [route], index: 0 })
}

/** Asks first where edits would be lost. */
export async function navigate(route: Route): Promise<void> {
  const { routes, index } = trail.get()
  if (JSON.stringify(routes[index]) === JSON.stringify(route) || !(await mayLeave())) return
  trail.set({ routes: [...routes.slice(0, index + 1), route], index: index + 1 })
}

/** Changes the current route with no question and no step to go back to: for a tab, or for a new file once it is saved. */
export function replaceRoute(route: Route): void {
  const { routes, index } = trail.get()
  trail.set({ routes: routes.with(index, route), index })
}

export async function travel(steps: -1 | 1): Promise<void> {
  const { routes, index } = trail.get()
  if (routes[index + steps] && (await mayLeave())) trail.set({ routes, index: index + steps })
}

export function useRoute(): Route {
  const { routes, index } = useStore(trail)
  return routes[index]
}

export const useCanGoBack = (): boolean => useStore(trail).index > 0
