import { spawn, spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const command = fileURLToPath(new URL('../../out/cli/etalon.js', import.meta.url))

/** Calls the built command, in English unless the arguments say otherwise. */
export function etalon(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, '--lang', 'en', ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  })
  return { status, stdout, stderr, json: () => JSON.parse(stdout) }
}

/** Starts the built command without waiting for it. */
export function start(args) {
  const child = spawn(process.execPath, [command, '--lang', 'en', ...args], { stdio: 'ignore' })
  return { child, done: new Promise((resolve) => child.on('exit', resolve)) }
}

export const signature = ['--by', 'Etalon project', '--reason', 'Test']
