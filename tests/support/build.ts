import { createBuilder } from 'vite'

/** Tests of the command drive the very bundle that users run. */
export default async function setup() {
  await (await createBuilder({ configFile: 'vite.cli.config.ts', mode: 'production' })).buildApp()
}
