import { app } from 'electron'
import { startApp } from './app.ts'
import { commandIn, runCommand } from './command.ts'

const command = app.isPackaged ? commandIn(process.argv.slice(1)) : null
// Electron holds back `ready`, and with it the display, only for a top-level await.
if (command) await runCommand(command)
else startApp()
