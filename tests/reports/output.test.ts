import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { saveFile } from '../../src/reports/output.ts'
import { blameTemporaryDisk } from '../../src/reports/private-folder.ts'
import { etalon } from '../support/command.ts'
import { census, green, inputs, makeCorpus, scratch, shared } from '../support/corpus.ts'

const valuing = (id, file) => green({ id, inputs: { ...inputs, census: file } })

describe('a file that Etalon writes', () => {
  it('never replaces the payroll file of another scenario, wherever it stands in the corpus', () => {
    const corpus = makeCorpus({
      ...shared,
      'Paie d’été.xlsx': 'payroll',
      'result.xlsx': 'earlier',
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

  it.skipIf(process.platform === 'win32')('never replaces a pipe or a device', async () => {
    const pipe = join(scratch(), 'pipe')
    spawnSync('mkfifo', [pipe])
    await expect(saveFile(pipe, 'x')).rejects.toMatchObject({ failures: [{ code: 'not_a_file' }] })
    expect(statSync(pipe).isFIFO()).toBe(true)
  })

  it('clears what a killed writer left of it, and not what a living one is writing', async () => {
    const folder = scratch()
    const partial = (pid) => `a.zip.tmp-${pid.toString(16).padStart(8, '0')}0123abcd`
    for (const pid of [spawnSync(process.execPath, ['-v']).pid, process.pid]) writeFileSync(join(folder, partial(pid)), '')
    await saveFile(join(folder, 'a.zip'), 'x')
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
      expect(text).toContain('could not be read (missing_column)')
      expect(text).toContain('datasets/gone.csv: there is no such file')
    }
  })
})
