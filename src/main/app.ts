import { app } from 'electron'
import { realPath } from '../corpus/read/paths.ts'
import { preferenceNotKept } from '../messages/app/failures.ts'
import { noCorpus } from '../messages/corpus.ts'
import { listenToWindows } from './ipc.ts'
import { corpusAround, isArchive } from './launch.ts'
import { installMenu } from './menu.ts'
import { applyTheme, onPreferences, preferences } from './preferences.ts'
import { lockDown, prepareSecurity } from './security.ts'
import { AppWindow } from './window.ts'

/** A corpus that is open already comes to the front. */
async function openPath(path: string): Promise<void> {
  if (isArchive(path)) return void (AppWindow.open(null).givenArchive = path)
  const root = await corpusAround(path)
  if (!root) return AppWindow.open(null).emit({ kind: 'notice', text: noCorpus(path).text })
  const real = realPath(root)
  const { browser } = [...AppWindow.all].find(({ corpus }) => corpus?.root === real) ?? AppWindow.open(root)
  if (browser.isMinimized()) browser.restore()
  browser.focus()
}

/** `otherwise` is the corpus to show where no path was given. */
function openWindows(paths: string[], otherwise: string | null): void {
  if (paths.length === 0) AppWindow.open(otherwise)
  for (const path of paths) void openPath(path)
}

/** Must be called before Electron is ready. */
export function startApp(paths: string[]): void {
  // One process owns a profile: a second launch opens another window in the first.
  if (!app.requestSingleInstanceLock({ paths })) return app.quit()
  prepareSecurity()
  app.on('window-all-closed', () => app.quit())

  // macOS gives files by this event, at launch too.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    if (app.isReady()) void openPath(path)
    else paths.push(path)
  })

  void app.whenReady().then(() => {
    lockDown()
    listenToWindows()
    applyTheme()
    openWindows(paths, preferences().corpus)
    installMenu()
    onPreferences((changed, failure) => {
      if ('theme' in changed) applyTheme()
      if ('language' in changed || 'theme' in changed) installMenu()
      for (const window of AppWindow.all) window.announce()
      // The last folder and the window's place are kept unasked, and are worth no notice.
      if (failure && ['language', 'theme', 'signer'].some((key) => key in changed))
        for (const window of AppWindow.all) window.emit({ kind: 'notice', text: preferenceNotKept(failure.text) })
    })
    app.on('second-instance', (_event, _args, _folder, given) =>
      openWindows((given as { paths?: string[] } | null)?.paths ?? [], null),
    )
  })
}
