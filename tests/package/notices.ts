import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'

/** The notices in that folder give the terms of each package that is shipped, and name none that is not. */
export function expectNotices(folder, shipped, others) {
  const text = readFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8')
  const notices = new Map(text.split(/^={80}\n/m).map((notice) => [notice.split(' ')[0], notice]))
  for (const name of shipped) expect(notices.get(name), name).toMatch(/copyright/i)
  expect(others.filter((name) => notices.has(name))).toEqual([])
  return text
}
