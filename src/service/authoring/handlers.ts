import { retireGoldens } from '../../corpus/edit/retire-golden.ts'
import { retireFile } from '../../corpus/edit/retire-unused.ts'
import { approvedIds, retireScenario } from '../../corpus/edit/retire-scenario.ts'
import { inventoryOf, usesOf } from '../../corpus/edit/inventory.ts'
import { rewriteYaml } from '../../corpus/edit/rewrite.ts'
import { createDocument, parseSource, readStored, saveDocument } from '../../corpus/edit/documents.ts'
import { changedMeanwhile } from '../../messages/corpus.ts'
import { Problem, unwrap } from '../../model/failure.ts'
import type { authoringCalls } from '../../model/ipc/authoring.ts'
import type { Handlers } from '../../model/ipc/call.ts'
import { childOf, pick, textOf } from '../../model/corpus/raw.ts'
import { isOrphan } from '../../model/corpus/scenario.ts'
import { readManifest } from '../../model/corpus/documents.ts'
import { datasetHandlers } from './datasets.ts'
import type { ServiceContext } from '../context.ts'

/** What makes a manifest of a pipeline and its inputs. */
const trialHeading = { id: 'trial', type: 'green', reference: 'trial', expect: { golden: { abs: '0' } } }

export const authoringHandlers: Handlers<typeof authoringCalls, ServiceContext> = {
  ...datasetHandlers,

  'corpus.inventory': (_, { corpus, entries }) => inventoryOf(corpus, entries),

  'document.read': ({ file }, { corpus }) => readStored(corpus, file),
  'document.parse': ({ file, source }) => parseSource(source, file),
  'document.print': ({ file, source, raw }) => (raw === undefined ? source : rewriteYaml(source, raw, file)),
  'document.uses': ({ file }, { corpus, entries }) => usesOf(corpus, entries, file),
  'document.save': ({ file, version, ...content }, { corpus }) => saveDocument(corpus, file, version, content),
  'document.create': ({ folder, name, ...content }, { corpus }) => createDocument(corpus, folder, name, content),
  'document.retire': ({ file }, { corpus }) => retireFile(corpus, file),

  'golden.orphans': (_, { entries }) => entries.filter(isOrphan).map(({ file }) => file),
  'golden.retire': ({ files, signature }, { corpus }) => retireGoldens(corpus, files, signature),

  'scenario.trial': ({ file, raw }, { corpus, runner, signal }) => {
    const read = readManifest({ ...trialHeading, ...pick(raw, 'pipeline', 'inputs', 'cases') }, file)
    const [scenario] = read.ok ? read.value : []
    return scenario?.type === 'green' ? runner.call('trialRun', corpus, [scenario.calculation, file], { signal }) : null
  },
  'scenario.approved': ({ id }, { corpus }) => approvedIds(corpus, id),
  'scenario.retire': ({ file, version, signature }, { corpus }) => retireScenario(corpus, file, version, signature),

  'oracle.seals': (_, { corpus, runner }) => runner.call('sealStates', corpus, []),
  'oracle.seal': async ({ file, version, signature }, { corpus, runner }) => {
    const stored = readStored(corpus, file)
    if (stored.version !== version) throw new Problem(changedMeanwhile(file))
    await runner.seal(corpus, textOf(childOf(unwrap(stored.raw), 'id')).trim(), signature)
  },
}
