import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'

it('the lockfile tells npm 10 not to compile better-sqlite3, which ships its binaries', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'))
  expect(packages['node_modules/better-sqlite3'].gypfile, 'npm dropped "gypfile": false: put it back').toBe(false)
})
