import { app, BrowserWindow, dialog, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { dialogWords, menuWords as words } from '../messages/app/menu.ts'
import { commandNames, languageNames, themeNames } from '../messages/app/shell.ts'
import { sections, type Command } from '../model/ipc/bridge.ts'
import { themes } from '../model/ipc/shell.ts'
import { languages } from '../model/text.ts'
import { language, prefer, preferences, say } from './preferences.ts'
import { AppWindow } from './window.ts'

const separator: Item = { type: 'separator' }
const isMac = process.platform === 'darwin'

function command(id: Command, accelerator?: string): Item {
  const click = (): void => {
    const [first] = AppWindow.all
    const window = AppWindow.of(BrowserWindow.getFocusedWindow()?.webContents) ?? first
    window?.emit({ kind: 'command', command: id })
  }
  return { id, label: say(commandNames[id]), accelerator, click }
}

const role = (name: keyof typeof words & NonNullable<Item['role']>): Item => ({ role: name, label: say(words[name]) })

const choice = (label: string, checked: boolean, click: () => void): Item => ({ type: 'radio', label, checked, click })

function about(): void {
  const detail = `${say(dialogWords.about)}\n\nElectron ${process.versions.electron}, Node.js ${process.versions.node}`
  void dialog.showMessageBox({ title: 'Etalon', message: `Etalon ${app.getVersion()}`, detail })
}

export function installMenu(): void {
  const file = [
    command('newScenario', 'CmdOrCtrl+N'),
    command('save', 'CmdOrCtrl+S'),
    separator,
    command('open', 'CmdOrCtrl+O'),
    command('create'),
    command('examples'),
    command('close'),
    separator,
    { id: 'newWindow', label: say(words.newWindow), accelerator: 'CmdOrCtrl+Shift+N', click: () => AppWindow.open(null) },
    role('close'),
    ...(isMac ? [] : [role('quit')]),
  ]
  const edit = [role('undo'), role('redo'), separator, role('cut'), role('copy'), role('paste'), role('selectAll')]
  const view = [
    ...sections.map((section, index) => command(section, `CmdOrCtrl+${index + 1}`)),
    separator,
    command('back', isMac ? 'Cmd+[' : 'Alt+Left'),
    command('forward', isMac ? 'Cmd+]' : 'Alt+Right'),
    separator,
    {
      label: say(words.language),
      submenu: languages.map((each) => choice(languageNames[each], each === language(), () => prefer({ language: each }))),
    },
    {
      label: say(words.theme),
      submenu: themes.map((theme) => choice(say(themeNames[theme]), theme === preferences().theme, () => prefer({ theme }))),
    },
    separator,
    role('zoomIn'),
    role('zoomOut'),
    role('resetZoom'),
    role('togglefullscreen'),
  ]
  const run = [
    command('runAll', 'F5'),
    command('runChanged', 'F6'),
    command('runFailed', 'F7'),
    separator,
    command('cancel', 'Shift+F5'),
  ]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: say(words.file), submenu: file },
      { label: say(words.edit), submenu: [...edit, separator, command('find', 'CmdOrCtrl+F')] },
      { label: say(words.view), submenu: view },
      { label: say(words.run), submenu: run },
      { label: say(words.help), submenu: [{ label: say(words.about), click: about }] },
    ]),
  )
}
