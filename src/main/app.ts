import { app } from 'electron'
import { listenToWindows } from './ipc.ts'
import { installMenu } from './menu.ts'
import { applyTheme, onPreferences, preferences } from './preferences.ts'
import { lockDown, prepareSecurity } from './security.ts'
import { AppWindow } from './window.ts'

/** Must be called before Electron is ready. */
export function startApp(): void {
  // One process owns a profile: a second launch opens another window in the first.
  if (!app.requestSingleInstanceLock()) return app.quit()
  prepareSecurity()
  app.on('window-all-closed', () => app.quit())

  void app.whenReady().then(() => {
    lockDown()
    listenToWindows()
    applyTheme()
    AppWindow.open(preferences().corpus)
    installMenu()
    onPreferences((changed) => {
      if ('theme' in changed) applyTheme()
      if ('language' in changed || 'theme' in changed) installMenu()
      for (const window of AppWindow.all) window.announce()
    })
    app.on('second-instance', () => AppWindow.open(null))
  })
}
