/** Drives the built app's real window, and watches for stalls. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, type ElectronApplication, type Page } from 'playwright-core'
import { root, sandboxFlags } from '../scripts/electron-runtime.ts'

export interface Window {
  app: ElectronApplication
  page: Page
}

export async function launch(executablePath: string, profile: string, corpus?: string): Promise<Window> {
  writeFileSync(join(profile, 'preferences.json'), JSON.stringify({ language: 'en', corpus }))
  const app = await _electron.launch({ executablePath, args: [...sandboxFlags, `--user-data-dir=${profile}`, root] })
  const page = await app.firstWindow()
  page.setDefaultTimeout(300_000)
  return { app, page }
}

/** Looks at every frame, where a locator would back off and add its own delay. */
export const shows = (page: Page, text: string): Promise<unknown> =>
  page.waitForFunction(
    (wanted) => document.body?.textContent.includes(wanted) && !document.querySelector('[aria-busy=true]'),
    text,
  )

export const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name }).first().click()

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

/** The longest wait of a 5 ms timer since the last call, in milliseconds. It is text, as it runs in other processes. */
const STALL = `(() => {
  const probe = (globalThis.probe ??= { longest: 0, last: performance.now() })
  probe.timer ??= setInterval(() => {
    probe.longest = Math.max(probe.longest, performance.now() - probe.last)
    probe.last = performance.now()
  }, 5)
  const { longest } = probe
  probe.longest = 0
  return longest
})()`

/** The stalls are the longest in the window, then in the main process. */
export async function watched(
  { app, page }: Window,
  work: () => Promise<unknown>,
): Promise<{ seconds: number; stalls: number[] }> {
  const stalls = (): Promise<number[]> => Promise.all([page.evaluate<number>(STALL), app.evaluate<number>(STALL)])
  await stalls()
  return { seconds: await timed(work), stalls: await stalls() }
}

/** Has the system's file dialogs pick that path. */
export function answerDialogs({ app }: Window, path: string): Promise<void> {
  return app.evaluate(({ dialog }, picked) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [picked] })
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: picked })
  }, path)
}
