/** Runs tests/service on Electron's own Node, then tests/desktop in the real window. Arguments go to vitest, as filters. */
import { electronBinary, npmRun, run, runOnDisplay } from './electron-runtime.ts'

const filters = process.argv.slice(2)
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'vitest.desktop.config.ts']
if (filters.length > 0) vitest.push('--passWithNoTests', ...filters)

const electron = electronBinary()
npmRun('build')
run(electron, vitest, { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } })
runOnDisplay(vitest, { ...process.env, ETALON_ELECTRON: electron, ELECTRON_RUN_AS_NODE: undefined })
