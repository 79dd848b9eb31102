import { fileURLToPath } from 'node:url'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'

export const corpus = openCorpus(fileURLToPath(new URL('../../validation', import.meta.url)))
export const entries = listScenarios(corpus)
