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

it('stops a program that hangs, with its child', async () => {
  const beating = `setInterval(() => require('fs').appendFileSync('beats', '.'), 50); setTimeout(process.exit, 60000)`
  const corpus = await examCorpus({
    'scenarios/k.yaml': { ...kill, timeout: 12 },
    'child.cjs': beating,
    'p.cjs': `require('child_process').spawn(process.execPath, ['child.cjs'], { detached: true, stdio: 'ignore' }); ${beating}`,
  })
  expect(statusesOn(corpus, 'p.cjs', 'k')).toEqual(['error timeout'])
  const beats = corpus.read('beats')
  await new Promise((resolve) => setTimeout(resolve, 1500))
  expect(corpus.read('beats')).toBe(beats)
})
