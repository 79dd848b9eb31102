/** Imports run one way: see docs/architecture.md. The linter refuses cycles. */
import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, it } from 'vitest'

const ladder = ['model', 'messages', 'engine', 'datasets', 'corpus', 'runner', 'reports', 'evidence']
const upTo = (layer) => [...ladder.slice(0, ladder.indexOf(layer) + 1), 'node']

/** What each layer may import, beside itself and the libraries that run anywhere. */
const allowed = {
  model: [],
  messages: ['model'],
  engine: ['model'],
  ...Object.fromEntries(ladder.slice(3).map((layer) => [layer, upTo(layer)])),
  cli: upTo('evidence'),
  service: [...upTo('evidence'), 'better-sqlite3'],
  main: [...upTo('evidence'), 'cli', 'service', 'electron'],
  preload: ['model', 'electron'],
  renderer: ['model', 'messages'],
}

function layerOf(file, specifier) {
  if (specifier.startsWith('.')) return /^src\/(\w+)\//.exec(posix.join(posix.dirname(file), specifier))?.[1]
  return /^(node(?=:)|electron$|better-sqlite3$)/.exec(specifier)?.[1]
}

const folders = readdirSync('src').filter((name) => !name.includes('.'))

it.each(folders)('src/%s imports only from the layers below it', (layer) => {
  const files = readdirSync(`src/${layer}`, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `src/${layer}/${file.replaceAll('\\', '/')}`)
  const upward = files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\(?\s*)'([^']+)'/g)]
      .filter(([, specifier]) => ![undefined, layer, ...allowed[layer]].includes(layerOf(file, specifier)))
      .map(([, specifier]) => `${file}: ${specifier}`),
  )
  expect(upward).toEqual([])
})
