import { FileSpreadsheet } from 'lucide-react'
import type { ReactNode } from 'react'
import { documentWords as words } from '../../messages/app/evidence.ts'
import { about } from '../../model/pipelines.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { announceWritten, pickToSave } from './files.ts'
import { Working } from './Working.tsx'

/** Past this many rows, a workbook takes long enough for its progress to be worth showing. */
const SLOW_ROWS = 10_000

/** In the header of the Scenario screen and, with an employee, of the Trace screen. */
export function ExportActions({ outcome, employee }: { outcome: Outcome; employee?: string }): ReactNode {
  const { t } = useWords()
  const { id, status, pipeline, refused } = outcome
  const label = t(employee === undefined ? words.workbook : words.formulas)
  const saving = useAction(async (options) => {
    const file = await pickToSave(label, `${employee === undefined ? id : `${id} - ${employee}`}.xlsx`)
    if (!file) return
    await call('workbook.save', { file: file.token, id, employee }, options)
    announceWritten(file)
  })
  if (status === 'error' || (employee !== undefined && (refused || !about(pipeline!).values))) return null
  return (
    <>
      <Button variant="quiet" icon={FileSpreadsheet} isPending={saving.isPending} onPress={() => void saving.run()}>
        {label}
      </Button>
      {(saving.progress?.total ?? 0) > SLOW_ROWS && <Working title={words.writingWorkbook} action={saving} />}
    </>
  )
}
