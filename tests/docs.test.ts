import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { etalon } from './support/command.ts'
import { makeCorpus } from './support/corpus.ts'

const pages = [...readdirSync('.'), ...readdirSync('docs').map((file) => `docs/${file}`)].filter((file) => file.endsWith('.md'))
const read = (page) => readFileSync(page, 'utf8')

it.each(pages)('the links of %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => join(dirname(page), target))
  expect(targets.filter((target) => !existsSync(target))).toEqual([])
})

/** A block with a title is a file, and each `etalon` line of a shell block must succeed among those files. */
describe('the examples run', () => {
  it.each(['docs/formats.md', 'docs/command-line.md', 'docs/explain.md'])('%s', (page) => {
    const blocks = [...read(page).matchAll(/^```(\w+)(?: title="(.+)")?\n([^]*?)^```/gm)]
    const { root } = makeCorpus(
      Object.fromEntries(blocks.filter(([, , title]) => title).map(([, , title, text]) => [title, text])),
    )
    const lines = blocks.filter(([, kind]) => kind === 'sh').flatMap(([, , , text]) => text.match(/^etalon .*/gm) ?? [])
    expect(lines.length).toBeGreaterThan(0)
    for (const line of lines) {
      const args = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''))
      const { status, stdout, stderr } = etalon(args.slice(1), { cwd: root })
      expect(status, `${line}\n${stdout}${stderr}`).toBe(0)
    }
  })
})
