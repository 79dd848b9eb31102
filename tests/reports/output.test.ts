import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { writeWhole } from '../../src/corpus/whole-file.ts'
import { checkOutput, saveOutput } from '../../src/reports/output.ts'
import { blameTemporaryDisk } from '../../src/reports/private-folder.ts'
import { newKey, passingCorpus } from '../evidence/archives.ts'
import { etalon } from '../support/command.ts'
import { census, green, inputs, makeCorpus, scratch, shared } from '../support/corpus.ts'

const valuing = (id, file) => green({ id, inputs: { ...inputs, census: file } })

describe('a file that Etalon writes', () => {
  it('never replaces the payroll file of another scenario, wherever it stands in the corpus', () => {
    const corpus = makeCorpus({
      ...shared,
      'Paie d’été.xlsx': 'payroll',
      'scenarios/g.yaml': green(),
      'scenarios/other.yaml': valuing('other', 'Paie d’été.xlsx'),
    })
    const writing = (file) => etalon(['show', 'g', '-C', corpus.root, '--xlsx', corpus.path(file)])
    expect(writing('Paie d’été.xlsx').stderr).toContain('part of the corpus')
    expect(corpus.read('Paie d’été.xlsx')).toBe('payroll')
    expect(writing('result.xlsx').status).toBe(0)
    expect(writing('scenarios/result.xlsx').stderr).toContain('only manifests')
    expect(existsSync(corpus.path('scenarios/result.xlsx'))).toBe(false)
  })

  it('replaces an earlier output of its kind and no other file, whatever its name', async () => {
    const corpus = await passingCorpus()
    const folder = scratch()
    const commands = { html: ['run', '--html'], junit: ['run', '--junit'], xlsx: ['show', 'g', '--xlsx'], archive: ['export'] }
    const writing = (kind, file) => etalon([...commands[kind], file, '-C', corpus.root])
    const kinds = Object.keys(commands)
    for (const kind of kinds) expect(writing(kind, join(folder, `${kind}.zip`)).status).toBe(0)
    const own = (kind) => readFileSync(join(folder, `${kind}.zip`))
    const parts = unzipSync(own('xlsx'))
    const core = Buffer.from(parts['docProps/core.xml']).toString().replace('lastModifiedBy>Etalon', 'lastModifiedBy>Paie')
    const others = [
      readFileSync(newKey().key),
      census,
      corpus.read('scenarios/g.yaml'),
      corpus.read('golden/g.json'),
      zipSync({ ...parts, 'docProps/core.xml': strToU8(core) }),
      zipSync({ 'paie.csv': strToU8(census) }),
      '<!doctype html>\n<html lang="fr"><title>Paie</title></html>',
      '<?xml version="1.0"?>\n<testsuites name="other"></testsuites>',
    ]
    const path = join(folder, 'any.zip')
    for (const kind of kinds) {
      for (const content of [...others, ...kinds.filter((other) => other !== kind).map(own)]) {
        writeFileSync(path, content)
        await expect(checkOutput({ path, kind })).rejects.toMatchObject({ failures: [{ code: 'would_overwrite' }] })
      }
      writeFileSync(path, others[0])
      expect(writing(kind, path)).toMatchObject({ status: 1, stderr: expect.stringContaining('of the same kind') })
      expect(readFileSync(path)).toEqual(others[0])
      for (const content of ['', own(kind)]) {
        writeFileSync(path, content)
        await expect(checkOutput({ path, kind })).resolves.toBeUndefined()
      }
    }
  })

  it.skipIf(process.platform === 'win32')('keeps the rights of the file that it replaces, and a link to it', async () => {
    const [file, link] = ['é'.repeat(125), 'link'].map((name) => join(scratch(), name))
    writeFileSync(file, 'old')
    chmodSync(file, 0o640)
    symlinkSync(file, link)
    await writeWhole(link, 'new')
    expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
      'new',
      0o640,
      true,
    ])
  })

  it.skipIf(process.platform === 'win32')('never replaces a pipe or a device', async () => {
    const pipe = join(scratch(), 'pipe')
    spawnSync('mkfifo', [pipe])
    await expect(saveOutput({ path: pipe, kind: 'html' }, 'x')).rejects.toMatchObject({ failures: [{ code: 'not_a_file' }] })
    expect(statSync(pipe).isFIFO()).toBe(true)
  })

  it('clears what a killed writer left of it, and not what a living one is writing', async () => {
    const folder = scratch()
    const partial = (pid) => `a.zip.tmp-${pid.toString(16).padStart(8, '0')}0123abcd`
    for (const pid of [spawnSync(process.execPath, ['-v']).pid, process.pid]) writeFileSync(join(folder, partial(pid)), '')
    await saveOutput({ path: join(folder, 'a.zip'), kind: 'archive' }, 'x')
    expect(readdirSync(folder)).toEqual(['a.zip', partial(process.pid)])
  })

  it('names the temporary folder when that is the disk that is full', () => {
    expect(() => blameTemporaryDisk({ code: 'ENOSPC' })).toThrow(
      expect.objectContaining({ failures: [expect.objectContaining({ code: 'disk_full', file: tmpdir() })] }),
    )
  })

  it('quotes neither the cells of an unreadable file nor a local folder', () => {
    const corpus = makeCorpus({
      ...shared,
      'datasets/2025.csv': census.replace('hire_date', 'SECRET'),
      'scenarios/g.yaml': green(),
      'scenarios/far.yaml': valuing('far', 'C:\\Users\\SECRET\\paie.csv'),
      'scenarios/gone.yaml': valuing('gone', 'datasets/gone.csv'),
    })
    const [html, junit] = ['r.html', 'r.xml'].map((name) => join(scratch(), name))
    expect(etalon(['run', '-C', corpus.root, '--html', html, '--junit', junit]).stdout).toContain('“SECRET”')
    for (const text of [html, junit].map((file) => readFileSync(file, 'utf8'))) {
      expect(text).not.toContain('SECRET')
      expect(text).toContain('a column or a sheet of this file is missing')
      expect(text).toContain('datasets/gone.csv: there is no such file')
    }
  })
})
