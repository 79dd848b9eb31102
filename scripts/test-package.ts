/** Tries what `npm run package` left in release/, and the command as npm installs it. Arguments go to vitest, as filters. */
import { runOnDisplay } from './electron-runtime.ts'

runOnDisplay(
  ['node_modules/vitest/vitest.mjs', 'run', '--config', 'vitest.package.config.ts', ...process.argv.slice(2)],
  process.env,
)
