/** A report leaves its author's hands, and the cause of an error may say more than they meant to. */
import { posix, win32 } from 'node:path'
import { isYaml } from '../corpus/read/files.ts'
import { inBoth } from '../messages/format.ts'
import { causeLeftOut } from '../messages/reports/failures.ts'
import type { Failure } from '../model/failure.ts'
import type { Campaign, Outcome } from '../model/results/outcome.ts'
import { HIDDEN_FOLDER } from './local-paths.ts'

/** Causes that quote nothing of a file, or only the columns that are read. */
const silentCauses = /^(file_\w+|too_large|access_denied|path_outside|stray_file|newer_format|ambiguous_(dates|number|rates))$/

const withOutcomes = (campaign: Campaign, change: (outcome: Outcome) => Partial<Outcome>): Campaign => ({
  ...campaign,
  outcomes: campaign.outcomes.map((outcome) => (outcome.status === 'error' ? { ...outcome, ...change(outcome) } : outcome)),
})

function reworded({ failures, files }: Outcome, hide: (text: string) => string): Partial<Outcome> {
  const hidden = (failure: Failure): Failure => ({
    ...failure,
    file: failure.file && hide(failure.file),
    text: inBoth((language) => hide(failure.text[language])),
  })
  return { failures: failures.map(hidden), files: files.map(hide) }
}

/** Full paths hold the account's name: the system's errors give them under `folders`, and users type them by mistake. */
export function withoutFolders(campaign: Campaign, folders: string[]): Campaign {
  return withOutcomes(campaign, (outcome) => {
    const named = [
      ...outcome.files,
      ...outcome.failures.flatMap(({ code, file }) => (code === 'path_outside' && file ? [file] : [])),
    ]
    const typed = named.filter((file) => win32.isAbsolute(file))
    const shorten = (text: string, path: string): string => text.replaceAll(path, () => HIDDEN_FOLDER + posix.basename(path))
    return reworded(outcome, (text) =>
      folders.reduce((rest, folder) => rest.replaceAll(folder, '.'), typed.reduce(shorten, text)),
    )
  })
}

/** To explain why it gave up on a data file, the reader may quote titles, or columns that no calculation reads. */
export function withoutQuotedCells(campaign: Campaign): Campaign {
  return withOutcomes(campaign, ({ failures, files }) => ({
    failures: failures.map((failure) => {
      const { code, file, line } = failure
      const mayQuote = file !== undefined && files.includes(file) && !isYaml(file) && !silentCauses.test(code)
      return mayQuote ? causeLeftOut(file, code, line) : failure
    }),
  }))
}
