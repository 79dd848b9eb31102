import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { archiveLimits } from '../../src/model/evidence.ts'
import { isContained, plainPaths } from '../../src/evidence/archive/names.ts'
import { verifyArchive } from '../../src/evidence/verify.ts'
import { Discrepancies, noiseOf } from '../../src/evidence/replay/discrepancies.ts'
import { etalon } from '../support/command.ts'
import { green, oracle, scratch } from '../support/corpus.ts'
import { BAG, edited, exported, isolated, newKey, passingCorpus, rehashed, saved, verified, zipped } from './archives.ts'

const findings = async (file) => (await verifyArchive(file)).verification
const refusal = (file, folder?) =>
  verifyArchive(file, { folder }).then(
    () => 'accepted',
    (error) => error.failures[0].code,
  )

describe('integrity', () => {
  it('names any one file that is changed or missing, tag files and signature included', async () => {
    const { files } = exported(await passingCorpus(), newKey().signing)
    for (const [name, bytes] of Object.entries(files)) {
      const changed = await findings(zipped({ ...files, [name]: bytes.with(bytes.length - 1, bytes.at(-1) ^ 1) }))
      expect(changed, name).toMatchObject({
        intact: false,
        changed: expect.arrayContaining([name]),
        summary: null,
        signer: { state: 'invalid' },
      })
      const missing = await findings(zipped(Object.fromEntries(Object.entries(files).filter(([other]) => other !== name))))
      expect(missing, name).toMatchObject({ intact: false, missing: [name] })
    }
  })

  it('passes over what Finder and Explorer leave in a folder that is zipped again, and nothing else', async () => {
    const { files } = exported(await passingCorpus())
    const junk = strToU8('junk')
    const littered = { ...files, '.DS_Store': junk, 'data/corpus/.DS_Store': junk, 'data/Thumbs.db': junk, 'desktop.ini': junk }
    expect(await findings(zipped(littered))).toMatchObject({ intact: true, digest: (await findings(zipped(files))).digest })
    expect(await findings(zipped({ ...littered, 'data/a.DS_Store': junk }))).toMatchObject({ added: ['data/a.DS_Store'] })
  })

  it('names each changed, missing and added file at once, and does not replay', async () => {
    const { files } = exported(await passingCorpus())
    const { 'data/log.txt': log, ...rest } = edited(files, 'data/corpus/bases/2025.yaml', '6%', '7%')
    const { status, stdout } = etalon(['verify', zipped({ ...rest, 'data/more.txt': log, 'note.txt': log }), '--replay'])
    expect(status).toBe(1)
    for (const line of [
      'Changed: data/corpus/bases/2025.yaml',
      'Missing: data/log.txt',
      'Added: data/more.txt',
      'Added: note.txt',
      'not redone',
    ]) {
      expect(stdout).toContain(line)
    }
  })

  it('names the file in which a byte of the zip itself changed', async () => {
    const bytes = readFileSync(exported(await passingCorpus()).file)
    bytes[bytes.indexOf('data/report.html') + 300] ^= 0x55
    expect(verified(saved(bytes))).toMatchObject({ status: 1, changed: ['data/report.html'] })
  })

  it('gives a finding or a refusal, never a crash, wherever the zip is damaged', async () => {
    const { file } = exported(await passingCorpus())
    const [bytes, sound] = [readFileSync(file), await findings(file)]
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), async (offset, mask) => {
        writeFileSync(file, bytes.with(offset, bytes[offset] ^ mask))
        const found = await findings(file).catch((error) => error.failures[0].code)
        if (typeof found === 'string')
          expect(['not_an_archive', 'unsafe_archive', 'archive_too_large', 'packed_otherwise']).toContain(found)
        else if (found.intact) expect(found).toEqual(sound)
        else expect([...found.changed, ...found.missing, ...found.added]).not.toEqual([])
      }),
      { seed: 6, numRuns: 300, unbiased: true },
    )
  })

  it('holds for a bag that was unzipped, renamed and zipped again', async () => {
    const { file, files } = exported(await passingCorpus())
    for (const prefix of ['', 'reçu/', './', `preuve/${BAG}`])
      expect(await findings(zipped(files, prefix))).toEqual(await findings(file))
    const byFinder = { ...unzipSync(readFileSync(file)), [`__MACOSX/${BAG}._bagit.txt`]: strToU8('attributes') }
    expect(await findings(saved(zipSync(byFinder)))).toEqual(await findings(file))
  })

  it('does not hold where a file would be unzipped under another name', async () => {
    const { file } = exported(await passingCorpus())
    const [entries, name] = [unzipSync(readFileSync(file)), `${BAG}data/log.txt`]
    const head = Buffer.from([1, 0, 0, 0, 0])
    head.writeUInt32LE(crc32(name), 1)
    const extra = { 0x7075: Buffer.concat([head, strToU8(`${BAG}data/report.html`)]) }
    expect(await refusal(saved(zipSync({ ...entries, [name]: [entries[name], { extra }] })))).toBe('unsafe_archive')
  })
})

describe('signatures', () => {
  it('tell unsigned, unknown, trusted and another key apart', async () => {
    const corpus = await passingCorpus()
    const [ours, theirs] = [newKey(), newKey()]
    const [plain, signed] = [exported(corpus).file, exported(corpus, ours.signing).file]
    const told = (...args) => {
      const { status, signer } = verified(...args)
      return `${status} ${signer.state}`
    }
    expect([told(plain), told(plain, ...ours.trusting)]).toEqual(['0 unsigned', '1 unsigned'])
    expect([told(signed), told(signed, ...ours.trusting), told(signed, ...theirs.trusting)]).toEqual([
      '0 unknown',
      '0 trusted',
      '1 other',
    ])
    expect(ours.stdout).toContain(verified(signed).signer.key)
  })

  it('do not survive a change, even with every hash put right', async () => {
    const key = newKey()
    const { files } = exported(await passingCorpus(), key.signing)
    const forged = rehashed(edited(files, 'data/report.html', 'Campaign passed', 'Campaign approved'))
    expect(verified(zipped(forged), ...key.trusting)).toMatchObject({ status: 1, intact: false, signer: { state: 'invalid' } })
  })

  it('need a passphrase, and never replace a key', async () => {
    const { key, secret, signing } = newKey()
    const pem = readFileSync(key, 'utf8')
    expect(pem).toContain('ENCRYPTED')
    if (process.platform !== 'win32') expect(statSync(key).mode & 0o077).toBe(0)
    expect(etalon(['keygen', key, '--passphrase-file', secret]).stderr).toContain('exists already')
    expect(readFileSync(key, 'utf8')).toBe(pem)
    expect(etalon(['keygen', `${key}2`]).status).toBe(2)

    const exporting = ['export', join(scratch(), 'a.zip'), '-C', (await passingCorpus()).root]
    expect(etalon([...exporting, '--key', `${key}.pub`]).stderr).toContain('no Ed25519 private key')
    writeFileSync(secret, 'autre chose')
    expect(etalon([...exporting, ...signing]).stderr).toContain('passphrase is wrong')
    expect(existsSync(exporting[1])).toBe(false)
    writeFileSync(secret, '\uFEFFtrois mots secrets\r\n')
    expect(etalon([...exporting, ...signing]).status).toBe(0)
  })
})

describe('a replay', () => {
  it('finds what was altered behind hashes that were put right', async () => {
    const { files } = exported(await passingCorpus(), ['--originals'])
    const found = (...edit) => {
      const { status, intact, replay } = verified(zipped(rehashed(edited(files, ...edit))), '--replay')
      expect([status, intact]).toEqual([1, true])
      return replay.discrepancies.first.map(({ subject, path }) => [subject, ...path].join(' '))
    }
    expect(found('data/campaign.json', /"dbo": (\d+)/, '"dbo": 1$1')).toEqual(['g totals dbo'])
    expect(found('data/campaign.json', '"origin": "model-derived"', '"origin": "published"')).toEqual(['k origin'])
    expect(found('data/results/1-g.jsonl', /("B\.2","SN",)/, '$11')).toEqual(['g employees B.2 age'])
    expect(found('data/results/1-g.jsonl', /\["C".*\n/, '')).toEqual(['g employees'])
    expect(found('data/results/1-g.jsonl', /[^]*/, 'nonsense')).toEqual(['g results'])
    expect(found('data/corpus/oracles/K.yaml', 'value: 5000', 'value: 5001')).toEqual(['k status'])
    expect(found('data/originals/datasets/2025.csv', '400000', '400001')).toEqual([
      'datasets/2025.csv sha256',
      'datasets/2025.csv fingerprint',
    ])
    const { 'data/corpus/scenarios/k.yaml': _gone, ...fewer } = files
    expect(verified(zipped(rehashed(fewer)), '--replay').replay.discrepancies.first).toMatchObject([
      { subject: 'k', replayed: null },
    ])
  })

  it('holds references and reconciliations too, and says when a time-out is the cause', async () => {
    const compare = { file: 'datasets/cabinet.csv', key: 'id', columns: { dbo: 'dbo' }, abs: 1, sample: true }
    const corpus = await passingCorpus({
      'datasets/cabinet.csv': 'id,dbo\nA,5000\n',
      'scenarios/c.yaml': green({ id: 'c', inputs: oracle.inputs, expect: { compare } }),
    })
    const { files } = exported(corpus)
    const told = (...edit) => etalon(['verify', zipped(rehashed(edited(files, 'data/campaign.json', ...edit))), '--replay'])
    expect(told('"theirs": 5000', '"theirs": 18')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('18 in the archive'),
    })
    expect(told('§67', '§68').status).toBe(1)
    const late = '"status": "error", "failures": [{"code": "timeout"}]'
    expect(told(/"status": "passed",\s*"failures": \[\]/, late).stdout).toContain('timed out')
  })

  it('allows the last bits of a figure, and the rounding of a waterfall’s differences, and nothing more', () => {
    const differences = (archived, replayed) => {
      const found = new Discrepancies()
      found.compare('s', [], archived, replayed, noiseOf('waterfall'))
      return found.count
    }
    const closed = { opening: 1e9, closing: 1e9, unexplained: 0 }
    expect(differences({ dbo: 1e6 * (1 + 5e-10) }, { dbo: 1e6 })).toBe(0)
    expect(differences({ dbo: 1e6 * (1 + 2e-9) }, { dbo: 1e6 })).toBe(1)
    expect(differences({ ...closed, unexplained: 2e-7 }, closed)).toBe(0)
    expect(differences({ ...closed, unexplained: 0.01 }, closed)).toBe(1)
    expect(differences({ dbo: '1', flows: [1] }, { dbo: 1, flows: [1, 0] })).toBe(2)
  })
})

describe('an archive from someone else', () => {
  const text = strToU8('x')
  const patched = (bytes, offset, value) => {
    const buffer = Buffer.from(bytes)
    buffer.writeUInt32LE(value, buffer.lastIndexOf('PK\x01\x02', undefined, 'latin1') + offset)
    return saved(buffer)
  }

  it.each(['../evil', `${BAG}data/../../../evil`, '/evil', 'C:/evil', '..\\evil', `${BAG}data/corpus/.git/config`])(
    'is refused for the path %s',
    async (name) => expect(await refusal(saved(zipSync({ [name]: text })))).toBe('unsafe_archive'),
  )

  it('is refused for a link, a name given twice, a size past the limit, or for being something else', async () => {
    expect(await refusal(saved(zipSync({ link: [text, { os: 3, attrs: 0o120777 << 16 }] })))).toBe('unsafe_archive')
    expect(await refusal(saved(zipSync({ a: text, A: text })))).toBe('unsafe_archive')
    expect(await refusal(patched(zipSync({ a: text }), 24, archiveLimits.fileBytes + 1))).toBe('archive_too_large')
    expect(await refusal(saved(zipSync({ a: text })))).toBe('not_an_archive')
    expect(await refusal(patched(zipSync({ a: text }), 8, 0x80001))).toBe('packed_otherwise')
    expect(await refusal(saved('id,salary'))).toBe('not_an_archive')
    expect(await refusal(join(scratch(), 'absent.zip'))).toBe('file_missing')
  })

  it('cannot unpack more than it declares, nor outside its folder', async () => {
    const { files } = exported(await passingCorpus())
    const large = rehashed({ ...files, 'data/corpus/zeros': new Uint8Array(2 ** 24) })
    const folder = scratch()
    const { verification } = await verifyArchive(patched(readFileSync(zipped(large)), 24, 10), { folder })
    expect(verification.changed).toEqual(['data/corpus/zeros'])
    expect(statSync(join(folder, 'corpus/zeros')).size).toBeLessThanOrEqual(10)

    const renamed = JSON.stringify([{ stored: 'log.txt', path: 'corpus/../../evil' }])
    const escaping = zipped(rehashed(edited(files, 'data/evidence.json', '"renamed": []', `"renamed": ${renamed}`)))
    const { temporary, etalon: call } = isolated()
    expect(call(['verify', escaping, '--replay'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Archive refused'),
    })
    expect(readdirSync(temporary)).toEqual([])
  })

  it('is refused in a newer format', async () => {
    const { files } = exported(await passingCorpus())
    expect(strFromU8(files['bagit.txt'])).toBe('BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n')
    expect(await refusal(zipped(rehashed(edited(files, 'bag-info.txt', 'Etalon-Format: 1', 'Etalon-Format: 2'))))).toBe(
      'newer_format',
    )
  })
})

it('gives paths plain names that differ by more than their case', () => {
  const name = fc.oneof(
    fc.constantFrom('a', 'A', 'é', 'e', '2_a', 'con', 'NUL.csv', 'a.', 'a b', 'a%b', 'é'.repeat(120)),
    fc.string({ unit: 'grapheme' }),
  )
  const path = fc
    .array(
      name.filter((one) => isContained(one) && !one.includes('/')),
      { minLength: 1, maxLength: 3 },
    )
    .map((names) => names.join('/'))
  fc.assert(
    fc.property(fc.uniqueArray(path, { maxLength: 30 }), (paths) => {
      const stored = [...plainPaths(paths).values()]
      expect(new Set(stored.map((one) => one.toLowerCase())).size).toBe(paths.length)
      expect(
        stored.filter((one) => !/^[\w./+-]+$/.test(one) || !isContained(one) || /(^|\/)(con|nul)(\.|\/|$)|\.(\/|$)/i.test(one)),
      ).toEqual([])
    }),
    { seed: 6, numRuns: 200 },
  )
})
