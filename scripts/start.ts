import { electronBinary, hasDisplay, npmRun, root, run, sandboxFlags } from './electron-runtime.ts'

if (hasDisplay) {
  const electron = electronBinary()
  npmRun('build:app')
  // Terminals inside editors built on Electron set this variable, which would start Node in place of the app.
  run(electron, [...sandboxFlags, root, ...process.argv.slice(2)], { env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } })
} else {
  console.error('There is no display to open the app on: running the shipped corpus in the terminal instead.')
  npmRun('validate')
}
