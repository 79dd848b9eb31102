import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { passingCorpus } from '../evidence/archives.ts'
import { largeCensus, oracle, plan, scratch } from '../support/corpus.ts'
import { contentsOf, hasPrlimit } from '../support/disk.ts'
import { launch } from './harness.ts'

const signature = { by: 'Etalon project', reason: 'Test' }

const isMain = ({ type }) => type === 'Browser'
const isService = ({ serviceName }) => /node/i.test(serviceName ?? '')

/** Gives what limits the files that those processes write, as a disk that fills up would. */
async function limiterOf({ app }, isWanted) {
  const processes = (await app.evaluate((electron) => electron.app.getAppMetrics())).filter(isWanted)
  return (bytes) => processes.forEach(({ pid }) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]))
}

test.skipIf(!hasPrlimit)('each write that is cut short is an error, and leaves every file as it was', async () => {
  const corpus = await passingCorpus({ 'datasets/2025.csv': largeCensus(100) })
  corpus.write('oracles/K.yaml', { ...oracle, derivation: `${oracle.derivation}.` })
  corpus.replace('bases/2025.yaml', '6%', '5%')
  const outbox = scratch()
  writeFileSync(join(outbox, 'paie.csv'), largeCensus(3000))
  const desktop = await launch({ corpus: corpus.root })
  const value = async (method, input?) => {
    const answer = await desktop.call(method, input)
    expect(answer, `${method} ${JSON.stringify(answer.failures)}`).toMatchObject({ ok: true })
    return answer.value
  }
  const picked = async (name, purpose) => {
    await desktop.answerDialogs(join(outbox, name))
    return (await value(purpose === 'read' ? 'files.open' : 'files.save', { title: 'Test', name })).token
  }
  const stored = async (file) => ({ file, version: (await value('document.read', { file })).version })
  await desktop.sees('Run all')
  await value('campaign.run', 'all')
  const [{ causeKey }] = await value('review.groups')
  const writes = [
    ['dataset.import', { token: await picked('paie.csv', 'read'), destination: 'datasets/paie.csv', settings: { decimal: '.' } }],
    ['review.approve', { scenarios: await value('review.members', { causeKey }), signature }],
    ['oracle.seal', { ...(await stored('oracles/K.yaml')), signature }],
    [
      'document.save',
      {
        ...(await stored('plans/ci.yaml')),
        source: `# ${'x'.repeat(200)}\n${corpus.read('plans/ci.yaml')}`,
        raw: JSON.parse(JSON.stringify(plan), (_, item) => (typeof item === 'number' ? String(item) : item)),
      },
    ],
    ['report.save', { file: await picked('r.html', 'write'), format: 'html' }],
    ['report.save', { file: await picked('r.xml', 'write'), format: 'junit' }],
    ['workbook.save', { file: await picked('r.xlsx', 'write'), id: 'g' }],
    ['evidence.export', { file: await picked('a.zip', 'write'), originals: false, strength: false }],
    ['key.make', { file: await picked('key.pem', 'write'), passphrase: 'trois mots secrets' }],
    ['scenario.retire', { ...(await stored('scenarios/g.yaml')), signature }],
  ]
  const onDisk = () => [
    contentsOf(corpus.root),
    contentsOf(outbox),
    JSON.parse(readFileSync(join(desktop.profile, 'preferences.json'), 'utf8')).signer,
  ]
  const before = onDisk()

  const [limitMain, limitService] = [await limiterOf(desktop, isMain), await limiterOf(desktop, isService)]
  // The limit also holds for Chromium's shared memory, so the main process bears it only briefly, once the page has settled.
  await desktop.page.waitForLoadState('networkidle')
  const inMain = (method, input) => {
    limitMain(100)
    return desktop.call(method, input).finally(() => limitMain('unlimited'))
  }
  limitService(100)
  for (const [method, input] of writes) {
    const answer = await (method === 'key.make' ? inMain(method, input) : desktop.call(method, input))
    expect(answer, method).toMatchObject({ failures: [{ code: 'disk_full' }] })
  }
  await desktop.sees('The history cannot be kept')
  await inMain('session.prefer', { signer: 'Another name' })
  await desktop.sees('This choice holds only until Etalon closes')
  expect(onDisk()).toEqual(before)

  limitService('unlimited')
  const pdf = { file: await picked('r.pdf', 'write') }
  await value('report.pdf', pdf)
  for (const [method, input] of [...writes, ['report.pdf', pdf]]) await value(method, input)
  expect(corpus.read('datasets/paie.csv')).toBe(largeCensus(3000))
  expect(await desktop.call('report.pdf', { file: await picked('key.pem', 'write') })).toMatchObject({
    failures: [{ code: 'would_overwrite' }],
  })

  await desktop.quit()
  const restarted = await launch({ profile: desktop.profile })
  await restarted.sees('Run all')
  expect((await restarted.call('history.campaigns')).value).toMatchObject([{ counts: { failed: 2 } }])
})
