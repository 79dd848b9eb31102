const PAUSE_MS = 200

/** Acts at once, then at most once a pause. The last request is never lost. */
export function throttle(act: () => void): () => void {
  let state: 'idle' | 'pausing' | 'owed' = 'idle'
  const request = (): void => {
    if (state !== 'idle') return void (state = 'owed')
    state = 'pausing'
    act()
    setTimeout(() => {
      const isOwed = state === 'owed'
      state = 'idle'
      if (isOwed) request()
    }, PAUSE_MS)
  }
  return request
}
