/** All that a report is written from. */
import { readDocument, readRequirements, type Corpus } from '../corpus/corpus.ts'
import { isYaml, listFiles } from '../corpus/read/files.ts'
import { failuresOf } from '../messages/failures.ts'
import { coverageOf, type Coverage, type Witness } from '../model/results/coverage.ts'
import type { Inventory, Replay, Versions } from '../model/evidence.ts'
import { proofOf, type Campaign, type Outcome } from '../model/results/outcome.ts'
import { retiredSchema, type RetiredScenario } from '../model/corpus/corpus.ts'
import type { Strength } from '../model/results/strength.ts'
import { VERSION } from '../model/version.ts'
import { withoutLocalPaths } from './local-paths.ts'
import { redacted } from './redaction.ts'
import { mapTexts } from './safe-text.ts'

export interface Dossier {
  name: string
  campaign: Campaign
  versions: Versions
  /** Null for a partial campaign, which says nothing of the rest, and for an examination, which says nothing of Etalon. */
  coverage: Coverage | null
  /** A file that does not say who retired it, when and why has only its path. */
  retired: (Partial<RetiredScenario> & { file: string })[]
  strength?: Strength
  /** In an archive. */
  inventory?: Inventory
  /** Whether that archive holds the files as received. */
  originals?: boolean
  /** For a report saved from someone's archive. */
  archive?: { digest: string; replay: Replay }
}

export function currentVersions(): Versions {
  const { electron, node } = process.versions
  return {
    etalon: VERSION,
    runtime: `${electron ? `Electron ${electron}, ` : ''}Node ${node}, ${process.platform} ${process.arch}`,
  }
}

export const witnessOf = (outcome: Outcome): Witness => ({ ...outcome, proof: proofOf(outcome) })

export function coverageIn(corpus: Corpus, witnesses: Witness[]): Coverage {
  try {
    return coverageOf(readRequirements(corpus), witnesses, [])
  } catch (error) {
    return coverageOf([], witnesses, failuresOf(error))
  }
}

export const coverageAfter = (corpus: Corpus, { outcomes }: Campaign): Coverage => coverageIn(corpus, outcomes.map(witnessOf))

/** It holds nothing that must stay with the owner of the data. */
export function dossierOf(corpus: Corpus, campaign: Campaign): Dossier {
  const retired = listFiles(corpus, 'archive')
    .filter(isYaml)
    .map((file) => {
      try {
        return { ...readDocument(corpus, file, retiredSchema), file }
      } catch {
        return { file }
      }
    })
  const whole = !campaign.partial && !campaign.examinee && campaign.verdict !== 'cancelled'
  return {
    name: withoutLocalPaths(corpus.name),
    campaign: {
      ...campaign,
      examinee: mapTexts(campaign.examinee, withoutLocalPaths),
      outcomes: campaign.outcomes.map(redacted),
    },
    versions: currentVersions(),
    coverage: whole ? mapTexts(coverageAfter(corpus, campaign), withoutLocalPaths) : null,
    retired: mapTexts(retired, withoutLocalPaths),
  }
}
