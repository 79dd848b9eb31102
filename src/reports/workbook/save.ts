import type { Corpus } from '../../corpus/corpus.ts'
import type { Inspection } from '../../model/results/outcome.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import type { Language } from '../../model/text.ts'
import type { Runner } from '../../runner/runner.ts'
import { checkOutput } from '../output.ts'
import type { WorkbookWatch } from './book.ts'
import { writeEmployeeWorkbook } from './employee.ts'
import { writeResultWorkbook } from './result.ts'

interface WorkbookSubject {
  scenario: Scenario
  inspection: Inspection
  /** For that employee's trace, in place of the whole result. */
  employee?: string
}

export async function saveWorkbook(
  runner: Runner,
  corpus: Corpus,
  { scenario, inspection, employee }: WorkbookSubject,
  file: string,
  language: Language,
  watch: WorkbookWatch,
): Promise<void> {
  await checkOutput({ path: file, kind: 'xlsx', corpus })
  if (employee === undefined) return writeResultWorkbook(file, inspection, language, watch)
  return writeEmployeeWorkbook(file, scenario.id, employee, await runner.trace(corpus, scenario, employee), language)
}
