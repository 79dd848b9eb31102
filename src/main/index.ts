import { app } from 'electron'
import { startApp } from './app.ts'
import { runCommand } from './command.ts'
import { launchOf, pathsIn } from './launch.ts'

const args = process.argv.slice(1)
// Electron holds back `ready`, and with it the display, only for a top-level await. Unpackaged, its first path is the app's own.
const launch = app.isPackaged ? await launchOf(args) : { paths: pathsIn(args).slice(1) }
if ('command' in launch) await runCommand(launch.command)
else startApp(launch.paths)
