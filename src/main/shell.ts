import { app, dialog, shell, type OpenDialogOptions } from 'electron'
import { existsSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { shellFailures } from '../messages/app/failures.ts'
import { dialogWords } from '../messages/app/menu.ts'
import { Problem } from '../model/failure.ts'
import type { Handlers } from '../model/ipc/call.ts'
import type { shellCalls } from '../model/ipc/shell.ts'
import type { MainContext } from './context.ts'
import { prefer, preferences, say } from './preferences.ts'
import type { Opening } from '../service/protocol.ts'
import type { AppWindow } from './window.ts'

const lastFolder = (): string => preferences().folder ?? app.getPath('documents')

async function pick(window: AppWindow, options: OpenDialogOptions): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window.browser, { defaultPath: lastFolder(), ...options })
  if (filePaths[0]) prefer({ folder: dirname(filePaths[0]) })
  return filePaths[0]
}

function pickFolder(window: AppWindow, title: string): Promise<string | undefined> {
  return pick(window, { title, properties: ['openDirectory', 'createDirectory'] })
}

async function openAt(window: AppWindow, root: string | undefined, create?: Opening['create']): Promise<boolean> {
  if (root) await window.open({ root, create })
  return root !== undefined
}

/** Each copy gets a folder of its own, so that none overwrites what the user did in an earlier one. */
function freshExamplesFolder(): string {
  const first = join(app.getPath('documents'), say(dialogWords.examplesFolder))
  let folder = first
  for (let rank = 2; existsSync(folder); rank++) folder = `${first} ${rank}`
  return folder
}

export const shellHandlers: Handlers<typeof shellCalls, MainContext> = {
  'session.get': (_, { window }) => window.greet(),
  'session.prefer': (changed) => prefer(changed),
  'session.unsaved': (unsaved, { window }) => {
    window.unsaved = unsaved
    window.browser.setDocumentEdited(unsaved)
  },

  'corpus.pick': async (_, { window }) => openAt(window, await pickFolder(window, say(dialogWords.open))),
  'corpus.create': async (_, { window }) => openAt(window, await pickFolder(window, say(dialogWords.create)), 'empty'),
  'corpus.examples': (_, { window }) => openAt(window, freshExamplesFolder(), 'examples'),
  'corpus.reopen': ({ root }, { window }) => {
    if (!preferences().recent.some((recent) => recent.root === root)) throw new Problem(shellFailures.notPicked)
    return openAt(window, root)
  },
  'corpus.forget': ({ root }) => prefer({ recent: preferences().recent.filter((recent) => recent.root !== root) }),
  'corpus.close': async (_, { window }) => void (await window.service.ask({ kind: 'close' })),
  'corpus.reveal': ({ file = 'corpus.yaml' }, { window: { corpus } }) => {
    if (!corpus) throw new Problem(shellFailures.noCorpus)
    const path = join(corpus.root, file)
    if (relative(corpus.root, path).startsWith('..')) throw new Problem(shellFailures.notPicked)
    shell.showItemInFolder(path)
  },

  'files.open': async (options, { window }) => {
    const path = await pick(window, { ...options, properties: ['openFile'] })
    return path ? window.service.grant(path, 'read') : null
  },
  'files.givenArchive': (_, { window }) => {
    const path = window.givenArchive
    window.givenArchive = null
    return path ? window.service.grant(path, 'read') : null
  },
  'files.save': async ({ name, ...options }, { window }) => {
    const { canceled, filePath } = await dialog.showSaveDialog(window.browser, {
      ...options,
      defaultPath: join(lastFolder(), basename(name.replace(/[<>:"/\\|?*]/g, '-'))),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled) return null
    prefer({ folder: dirname(filePath) })
    return window.service.grant(filePath, 'write')
  },
  'files.folder': async ({ title }, { window }) => {
    const path = await pickFolder(window, title)
    return path ? window.service.grant(path, 'folder') : null
  },
  'files.reveal': ({ token }, { pathOf }) => shell.showItemInFolder(pathOf(token, 'write')),
}
