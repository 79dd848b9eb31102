import { beforeAll, expect, it } from 'vitest'
import { examCorpus, EXAMPLE } from '../examine/support.ts'
import { command } from '../support/command.ts'
import { kill } from '../support/corpus.ts'
import { node, startWindows, windowsPath, wine } from './wine.ts'

beforeAll(startWindows)

function statusesOn({ root }, script, ...ids) {
  const program = `${windowsPath(node)} ${script}`
  const { output } = wine([node, windowsPath(command), 'run', ...ids, '--json', '--program', program], root)
  expect(output).toMatch(/^\{/)
  return JSON.parse(output).scenarios.map(({ status, failures }) => [status, ...failures.map(({ code }) => code)].join(' '))
}

it('examines a program through the Windows shell', async () => {
  expect(statusesOn(await examCorpus(), windowsPath(EXAMPLE))).toEqual(['passed', 'passed', 'passed'])
})

/** The `taskkill` of wine 8 has no `/t`, so only real Windows shows that the children go too. */
it('gives its verdict on a program that hangs, though it still holds its pipes', async () => {
  const corpus = await examCorpus({ 'scenarios/k.yaml': { ...kill, timeout: 3 }, 'p.cjs': 'setTimeout(() => {}, 600_000)' })
  expect(statusesOn(corpus, 'p.cjs', 'k')).toEqual(['error timeout'])
})
