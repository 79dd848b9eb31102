/** Drives the real window, with a profile of its own that goes when the test ends. */
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import axe from 'axe-core'
import { _electron, type ElectronApplication, type Page } from 'playwright-core'
import { expect, onTestFinished } from 'vitest'
import { root, sandboxFlags } from '../../scripts/electron-runtime.ts'
import type { Command } from '../../src/model/ipc/bridge.ts'
import { scratch } from '../support/corpus.ts'

export function copyOfExamples() {
  const folder = scratch()
  cpSync(join(root, 'validation'), folder, { recursive: true })
  return folder
}

export function editFile(path: string, from: string | RegExp, to: string) {
  const before = readFileSync(path, 'utf8')
  expect(before).toMatch(from)
  writeFileSync(path, before.replace(from, to))
}

export class Desktop {
  /** Whatever the page threw. A test fails if this is not empty when it ends. */
  readonly errors: string[] = []

  constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
    readonly profile: string,
  ) {
    page.setDefaultTimeout(30_000)
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
  }

  /** Where "Try the examples" puts its copy. */
  get documents() {
    return join(this.profile, 'documents')
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true })
  }

  /** Waits until that text is in sight. */
  sees(text: string | RegExp) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor()
  }

  /** Clicks a section of the sidebar. */
  goTo(section: string) {
    return this.page.getByRole('navigation').getByRole('link', { name: section }).click()
  }

  menu(command: Command | 'newWindow') {
    return this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), command)
  }

  /** What native open and save dialogs answer from now on. Null cancels them. */
  answerDialogs(path: string | null) {
    return this.app.evaluate(({ dialog }, picked) => {
      dialog.showOpenDialog = async () => ({ canceled: !picked, filePaths: picked ? [picked] : [] })
      dialog.showSaveDialog = async () => ({ canceled: !picked, filePath: picked ?? '' })
    }, path)
  }

  /** Fills in the name-and-reason dialog, and presses its main button. */
  async sign(action: string | RegExp, by: string, reason: string) {
    const dialog = this.page.getByRole('dialog')
    await dialog.getByLabel('Your name').fill(by)
    await dialog.getByLabel('Reason').fill(reason)
    await dialog.getByRole('button', { name: action }).click()
  }

  /** Calls the contract as the page would, and gives back the answer or the failures. */
  call(method: string, input?: unknown) {
    return this.page.evaluate(([name, given]) => Reflect.get(window, 'etalon').call(-1, name, given), [method, input])
  }

  /** Waits until nothing on the screen is loading. */
  async settled() {
    await this.page.waitForFunction(() => !document.querySelector('[aria-busy=true], .chart:not(:has(svg))'))
    await this.page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)))
  }

  /** Saves test-results/NAME.png. */
  async screenshot(name: string) {
    await this.settled()
    await this.page.screenshot({ path: join(root, 'test-results', `${name}.png`) })
  }

  async expectAccessible() {
    await this.settled()
    await this.page.evaluate(axe.source)
    // The announcer of react-aria keeps, for a few seconds, a reference to a button that may be gone.
    const { violations } = await this.page.evaluate(
      () => Reflect.get(window, 'axe').run({ exclude: ['[data-live-announcer]'] }) as Promise<axe.AxeResults>,
    )
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([])
  }

  async prefer(language: 'fr' | 'en', theme: 'light' | 'dark') {
    await this.call('session.prefer', { language, theme })
    await this.page.waitForFunction(
      ([lang, scheme]) => document.documentElement.lang === lang && matchMedia(`(prefers-color-scheme: ${scheme})`).matches,
      [language, theme],
    )
  }

  /** Runs axe on the screen in both themes, and saves it in both languages and themes. It ends in English and light. */
  async audit(name: string) {
    await this.page.mouse.move(100, 500)
    for (const theme of ['dark', 'light'] as const) {
      for (const language of ['fr', 'en'] as const) {
        await this.prefer(language, theme)
        await this.screenshot(`${name}-${language}-${theme}`)
      }
      await this.expectAccessible()
    }
  }

  /** Quits as a user would, discarding unsaved edits. */
  async quit() {
    await this.app.evaluate(({ dialog }) => void (dialog.showMessageBoxSync = () => 1)).catch(() => {})
    await this.app.close()
  }
}

interface Launch {
  /** Opens on this corpus, as if it had been left open. */
  corpus?: string
  /** The `profile` of an earlier launch, to restart it. */
  profile?: string
  /** What is opened with the executable. */
  paths?: string[]
}

/** Starts the built app in English, with a page of 1280 by 720. */
export async function launch({ corpus, profile = scratch(), paths = [] }: Launch = {}) {
  if (!existsSync(join(profile, 'preferences.json')))
    writeFileSync(join(profile, 'preferences.json'), JSON.stringify({ language: 'en', theme: 'light', corpus }))
  const app = await _electron.launch({
    executablePath: process.env.ETALON_ELECTRON,
    args: [...sandboxFlags, `--user-data-dir=${profile}`, root, ...paths],
    colorScheme: null,
  })
  const desktop = new Desktop(app, await app.firstWindow(), profile)
  onTestFinished(async ({ task }) => {
    const path = join(root, 'test-results', `failed-${task.name.replace(/\W+/g, '-').slice(0, 60)}.png`)
    if (task.result?.state === 'fail') await desktop.page.screenshot({ path }).catch(() => {})
    await desktop.quit()
    expect(desktop.errors).toEqual([])
  })
  mkdirSync(desktop.documents, { recursive: true })
  await app.evaluate((electron, documents) => {
    electron.app.setPath('documents', documents)
    electron.BrowserWindow.getAllWindows()[0].setContentSize(1280, 720)
  }, desktop.documents)
  await desktop.page.getByRole('main').waitFor()
  return desktop
}
