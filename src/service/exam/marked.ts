import type { Campaign } from '../../model/results/outcome.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** Another party's verdicts are kept here, apart from the board and the history, while the corpus is open. `file` is their workbook. */
export const marked = new WeakMap<Workspace, { campaign: Campaign; file?: string }>()
