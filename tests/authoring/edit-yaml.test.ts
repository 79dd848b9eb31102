import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { rewriteYaml } from '../../src/corpus/edit/rewrite.ts'
import { isYaml, listFiles } from '../../src/corpus/read/files.ts'
import { parseYaml } from '../../src/corpus/read/yaml.ts'

const read = (source) => parseYaml(source, 'test.yaml').raw

function edit(source, change) {
  const raw = JSON.parse(JSON.stringify(read(source)))
  change(raw)
  const text = rewriteYaml(source, raw, 'test.yaml')
  expect(read(text)).toEqual(raw)
  return text
}

const basis = `# Closing 2025
discount:   6%   # agreed with the auditor
turnover: { 18: 8%,  30: 4% }

# People
rows:
  - {id: 0012, salary: '100'} # first
  # second
  - id: 12E3
    salary: 200
note: >-
  Folded over
  two lines
`

describe('rewriteYaml', () => {
  it('changes a value and no other byte', () => {
    expect(edit(basis, (raw) => (raw.discount = '6,5 %'))).toBe(basis.replace('6%', '6,5 %'))
    expect(edit(basis, (raw) => (raw.rows[0].salary = '150'))).toBe(basis.replace("'100'", '150'))
  })

  it('quotes a decimal comma inside braces', () => {
    expect(edit(basis, (raw) => (raw.turnover[18] = '6,5 %'))).toBe(basis.replace('8%', '"6,5 %"'))
  })

  it('keeps Windows line ends', () => {
    const text = edit(basis.replaceAll('\n', '\r\n'), (raw) => Object.assign(raw, { charges: '0', note: 'a\n\nb\n' }))
    expect(text).not.toMatch(/(?<!\r)\n/)
    expect(text).toContain('note: |\r\n  a\r\n\r\n  b\r\n')
  })

  it('puts a new key where a reader expects it', () => {
    expect(edit(basis, (raw) => (raw.salary_growth = '3%'))).toBe(basis.replace('turnover', 'salary_growth: 3%\nturnover'))
  })

  it('keeps the comments of what it removes, and those of the rest in place', () => {
    expect(edit(basis, (raw) => raw.rows.shift())).toBe(basis.replace("- {id: 0012, salary: '100'} ", ''))
    expect(edit(basis, (raw) => delete raw.rows[1].id)).toBe(basis.replace('id: 12E3\n    ', ''))
  })

  it('changes an anchored value without changing its aliases', () => {
    const text = edit('opening: &terms {discount: 6%} # last year\nclosing: *terms\n', (raw) => (raw.opening.discount = '5%'))
    expect(text).toBe('opening: &terms {discount: 5%} # last year\nclosing: {discount: 6%}\n')
  })

  it('refuses a name that the loader would', () => {
    expect(() => rewriteYaml('a: b\n', JSON.parse('{"__proto__": "x"}'), 'test.yaml')).toThrow(/__proto__/)
  })

  const awkward = [
    '',
    ' ',
    '6,5 %',
    '0012',
    'a: b',
    'a #b',
    '- x',
    '---',
    '*a',
    '"',
    "'",
    'a\n',
    '\na',
    'a\n b\n\n',
    '{',
    'é\u0085',
    '~',
  ]
  const text = fc.oneof(fc.constantFrom(...awkward), fc.string(), fc.string({ unit: 'binary', maxLength: 5 }))
  const key = text.filter((name) => !name.includes('__proto__'))
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      key,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }))
  const root = resolve('validation')
  const shipped = listFiles({ root }, '')
    .filter(isYaml)
    .map((file) => readFileSync(resolve(root, file), 'utf8'))
  const holders = (raw) => (typeof raw === 'string' ? [] : [raw, ...Object.values(raw).flatMap(holders)])
  const change = fc.record({ holder: fc.nat(), child: fc.nat(), act: fc.constantFrom('set', 'add', 'remove'), key, value })

  function apply(raw, { holder, child, act, key, value }) {
    const target = holders(raw)[holder % holders(raw).length]
    const keys = Object.keys(target)
    const at = child % (keys.length || 1)
    const copy = structuredClone(value)
    if (Array.isArray(target)) target.splice(at, act === 'add' ? 0 : 1, ...(act === 'remove' ? [] : [copy]))
    else if (act === 'remove') delete target[keys[at]]
    else target[act === 'add' ? key : (keys[at] ?? key)] = copy
  }

  it('reads back as exactly the intended value after any edits, with every comment', () => {
    const property = fc.property(fc.constantFrom(basis, ...shipped), fc.array(change, { maxLength: 4 }), (source, changes) => {
      const commented = `${source}# the end\n`
      const edited = edit(commented, (raw) => changes.forEach((each) => apply(raw, each)))
      for (const comment of commented.match(/^#.*/gm)) expect(edited).toContain(comment)
      // A file written anew would have all its comments at the top.
      if (Object.keys(read(edited)).length > 0) expect(edited.endsWith('# the end\n')).toBe(true)
    })
    fc.assert(property, { seed: 19, numRuns: 1500 })
  })

  it('writes any value into an empty file', () => {
    const property = fc.property(fc.dictionary(key, value, { noNullPrototype: true }), (raw) => {
      expect(read(rewriteYaml('', raw, 'test.yaml'))).toEqual(raw)
    })
    fc.assert(property, { seed: 19, numRuns: 500 })
  })
})
