import { PencilLine, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { datasetWords } from '../../messages/app/datasets.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { fieldNames } from '../../messages/terms.ts'
import { wordValue } from '../../messages/values.ts'
import { textOf, without } from '../../model/corpus/raw.ts'
import { useWords } from '../core/words.ts'
import type { Slot } from '../forms/slot.ts'
import { Button } from '../kit/Button.tsx'
import { EmptyState } from '../kit/Feedback.tsx'
import { Pane } from '../kit/Layout.tsx'
import { Table } from '../kit/Table.tsx'

/** The corrections and exclusions, each of which can be taken back. */
export function Adjustments({ settings }: { settings: Slot }): ReactNode {
  const { t, language } = useWords()
  const rows = ['corrections', 'exclude'].flatMap((key) =>
    settings.at(key).list.map((_, index) => settings.at(key).optional.at(index)),
  )
  if (rows.length === 0) {
    return (
      <EmptyState icon={PencilLine} title={t(datasetWords.noAdjustments)}>
        {t(datasetWords.noAdjustmentsDetail)}
      </EmptyState>
    )
  }
  const change = ({ path, value }: Slot): ReactNode =>
    path[0] === 'exclude'
      ? t(datasetWords.excluded)
      : Object.entries(without(value, 'employee', 'row', 'reason')).map(([field, text]) => (
          <div key={field}>
            <span className="muted">{field === 'id' ? t(fieldNames.id) : keyLabel(field, language)}</span>{' '}
            {wordValue(field, textOf(text), language) || '–'}
          </div>
        ))
  const undo = (slot: Slot): ReactNode => (
    <Button variant="quiet" icon={Undo2} isDisabled={slot.isLocked} onPress={() => slot.set(undefined)}>
      {t(datasetWords.undo)}
    </Button>
  )
  const column = (key: string): { id: string; header: string; cell(slot: Slot): string } => ({
    id: key,
    header: keyLabel(key, language),
    cell: (slot) => slot.at(key).text,
  })
  return (
    <Pane>
      <div className="stack adjustments">
        <p className="muted">{t(datasetWords.adjustNote)}</p>
        <Table
          label={t(datasetWords.adjustmentsTab)}
          rows={rows}
          columns={[
            column('employee'),
            { ...column('row'), isNumeric: true },
            { id: 'change', header: t(datasetWords.action), width: 230, cell: change },
            column('reason'),
            { id: 'undo', header: t(datasetWords.undo), isNumeric: true, cell: undo },
          ]}
        />
      </div>
    </Pane>
  )
}
