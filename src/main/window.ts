import { app, BrowserWindow, dialog, Menu, nativeTheme, screen, type Rectangle, type WebContents } from 'electron'
import { join } from 'node:path'
import { shellFailures } from '../messages/app/failures.ts'
import { menuWords } from '../messages/app/menu.ts'
import { unsavedWords } from '../messages/app/shell.ts'
import type { Failure } from '../model/failure.ts'
import { channels, type AppEvent } from '../model/ipc/bridge.ts'
import type { OpenedCorpus, Session } from '../model/ipc/shell.ts'
import { attempt } from '../messages/failures.ts'
import { language, prefer, preferences, say } from './preferences.ts'
import { lockedPreferences, ORIGIN } from './security.ts'
import { ServiceLink } from './service-link.ts'
import type { Opening } from '../service/protocol.ts'

const RECENT = 8
const CASCADE = 28

/** Where the last window was, unless that screen is gone. */
function firstBounds(): Partial<Rectangle> {
  const last = preferences().window
  const { workArea } = last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay()
  const size = { width: Math.min(last?.width ?? 1360, workArea.width), height: Math.min(last?.height ?? 860, workArea.height) }
  if (!last) return size
  const shift = AppWindow.all.size * CASCADE
  const within = (start: number, low: number, room: number): number => Math.max(low, Math.min(start + shift, low + room))
  return {
    ...size,
    x: within(last.x, workArea.x, workArea.width - size.width),
    y: within(last.y, workArea.y, workArea.height - size.height),
  }
}

/** A window, with the utility process that holds its corpus. */
export class AppWindow {
  static readonly all = new Set<AppWindow>()

  readonly browser: BrowserWindow
  readonly service: ServiceLink
  readonly calls = new Map<number, AbortController>()
  corpus: OpenedCorpus | null = null
  unsaved = false
  /** The archive that this window was opened for, until its page takes it. */
  givenArchive: string | null = null
  private reopening = false
  private failures: Failure[] = []
  /** Notices wait here until the page listens. */
  private early: AppEvent[] | null = []

  static open(root: string | null): AppWindow {
    const window = new AppWindow(root)
    AppWindow.all.add(window)
    return window
  }

  static of(contents: WebContents | undefined): AppWindow | undefined {
    return [...AppWindow.all].find((window) => window.browser.webContents === contents)
  }

  private constructor(root: string | null) {
    this.service = new ServiceLink({
      event: (event) => this.emit(event),
      opened: (corpus) => this.opened(corpus),
      died: () => this.recover(),
    })
    // First, so that the corpus is read while the window is being made.
    if (root) void this.reopen({ root })
    this.browser = new BrowserWindow({
      ...firstBounds(),
      minWidth: 960,
      minHeight: 600,
      title: 'Etalon',
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#16181d' : '#ffffff',
      webPreferences: { ...lockedPreferences, preload: join(import.meta.dirname, '../preload/index.cjs') },
    })
    if (preferences().window?.maximized) this.browser.maximize()
    this.load()
    if (!root) this.browser.webContents.once('did-finish-load', () => this.service.start())

    // Network shares announce no change, so the folder is looked over whenever the user comes back.
    this.browser.on('focus', () => this.corpus && void attempt(() => this.service.ask({ kind: 'rescan' })))
    this.browser.on('close', (event) => (this.mayClose() ? this.remember() : event.preventDefault()))
    this.browser.on('closed', () => {
      AppWindow.all.delete(this)
      this.service.stop()
    })
    this.browser.webContents.on(
      'render-process-gone',
      (_, { reason }) => ['crashed', 'oom', 'killed'].includes(reason) && this.load(),
    )
    this.browser.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
      const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : selectionText ? (['copy'] as const) : []
      if (roles.length > 0) Menu.buildFromTemplate(roles.map((role) => ({ role, label: say(menuWords[role]) }))).popup()
    })
  }

  private get session(): Session {
    const { theme, recent, signer } = preferences()
    const { corpus, reopening, failures } = this
    return { language: language(), theme, version: app.getVersion(), corpus, reopening, failures, recent, signer }
  }

  emit(event: AppEvent): void {
    if (this.early && event.kind === 'notice') this.early.push(event)
    else if (!this.browser.isDestroyed()) this.browser.webContents.send(channels.event, event)
  }

  greet(): Session {
    const early = this.early ?? []
    this.early = null
    for (const event of early) this.emit(event)
    return this.session
  }

  announce(): void {
    this.emit({ kind: 'session', session: this.session })
  }

  async open(opening: Opening): Promise<void> {
    await this.service.ask({ kind: 'open', opening })
  }

  private load(): void {
    this.unsaved = false
    void this.browser.loadURL(`${ORIGIN}/index.html`)
  }

  private async reopen(opening: Opening): Promise<void> {
    this.reopening = true
    const answer = await attempt(() => this.open(opening))
    this.reopening = false
    if (!answer.ok) {
      this.corpus = null
      this.failures = answer.failures
    }
    this.announce()
  }

  private opened(corpus: OpenedCorpus | null): void {
    this.corpus = corpus
    this.failures = []
    if (corpus?.archive) return this.announce()
    const others = preferences().recent.filter(({ root }) => root !== corpus?.root)
    const recent = corpus ? [{ name: corpus.name, root: corpus.root }, ...others].slice(0, RECENT) : others
    prefer({ corpus: corpus?.root ?? null, recent })
  }

  /** A process that dies while reopening is not started again, or a corpus that kills it would do so for ever. */
  private recover(): void {
    if (!this.corpus || this.reopening) return
    void this.reopen({ root: this.corpus.root, archive: this.corpus.archive ?? undefined }).then(() => {
      this.emit({ kind: 'notice', text: shellFailures.serviceDied.text })
      this.emit({ kind: 'disk' })
    })
  }

  private mayClose(): boolean {
    if (!this.unsaved) return true
    const buttons = [unsavedWords.keep, unsavedWords.discard].map(say)
    const question = { message: say(unsavedWords.title), detail: say(unsavedWords.detail), buttons, cancelId: 0, noLink: true }
    return dialog.showMessageBoxSync(this.browser, { type: 'warning', ...question }) === 1
  }

  private remember(): void {
    prefer({ window: { ...this.browser.getNormalBounds(), maximized: this.browser.isMaximized() } })
  }
}
