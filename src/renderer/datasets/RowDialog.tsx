import { useState, type ReactNode } from 'react'
import { wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { datasetWords, rowNotRead } from '../../messages/app/datasets.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { Field } from '../../model/datasets/dataset.ts'
import { isoDay, parseDay, UNREADABLE_DAY } from '../../model/day.ts'
import { Problem } from '../../model/failure.ts'
import type { Surveyed } from '../../model/ipc/authoring.ts'
import { withAdjustment } from '../../model/datasets/adjusting.ts'
import type { SurveyedRow } from '../../model/datasets/survey.ts'
import type { Language } from '../../model/text.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import { DialogActions } from '../forms/actions.tsx'
import { optionsOf } from '../forms/fields.tsx'
import type { Slot } from '../forms/slot.ts'
import { Dialog } from '../kit/Dialog.tsx'
import { Banner, Failures } from '../kit/Feedback.tsx'
import { TextField } from '../kit/Field.tsx'
import { ReasonField } from '../kit/ReasonField.tsx'
import { Segmented } from '../kit/Select.tsx'
import { cellText } from './cells.tsx'

/** The French form shows dates day first, so one typed in it is not ambiguous, whatever the file's own order. */
function stored(field: Field, text: string, language: Language): string {
  return language === 'fr' && field.endsWith('date') && parseDay(text) !== UNREADABLE_DAY ? isoDay(parseDay(text)) : text
}

interface RowDialogProps {
  of: Surveyed
  row: number
  fields: Field[]
  settings: Slot
  onClose(): void
}

export function RowDialog({ of, row, fields, settings, onClose }: RowDialogProps): ReactNode {
  const words = useWords()
  const { t, language } = words
  const found = useCall('dataset.row', { of, row }).data
  const [act, setAct] = useState<'correct' | 'exclude'>('correct')
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({})
  const [reason, setReason] = useState('')
  const [isTried, setTried] = useState(false)

  const current = (field: Field): string => (found ? cellText(found.read, field, words) : '')
  const changed = fields.filter((field) => (typed[field] ?? current(field)).trim() !== current(field))
  const isIdle = act === 'correct' && changed.length === 0

  // The file is read with the adjustment before it is kept, so that a value that cannot be read is refused here.
  const applying = useAction(
    async (_, read: SurveyedRow) => {
      const changes =
        act === 'correct'
          ? Object.fromEntries(changed.map((field) => [field, stored(field, typed[field]!.trim(), language)]))
          : null
      const next = withAdjustment(settings.map, read, reason.trim(), changes)
      const [failure] = (await call('dataset.survey', { ...of, settings: next })).preview.failures
      if (failure) throw new Problem({ code: failure.code, text: failure.text })
      settings.set(next)
      onClose()
    },
    { inline: true },
  )
  function submit(): void {
    setTried(true)
    if (found && reason.trim() && !isIdle) void applying.run(found.read)
  }

  const title = [`${keyLabel('row', language)} ${row}`, current('id')].filter(Boolean).join(' · ')
  if (found === undefined) return null
  return (
    <Dialog
      title={title}
      isWide
      onClose={onClose}
      onSubmit={submit}
      actions={found ? <DialogActions verb={t(datasetWords[act])} isPending={applying.isPending} onClose={onClose} /> : undefined}
    >
      {!found && <p>{t(rowNotRead(row))}</p>}
      {found?.read.mark && found.anomalies.length > 0 && (
        <Banner tone={found.read.mark}>{found.anomalies.map((anomaly) => wordAnomaly(anomaly, language)).join(' ')}</Banner>
      )}
      <Segmented<typeof act>
        label={t(datasetWords.action)}
        isLabelHidden
        description={t(datasetWords.adjustNote)}
        options={optionsOf({ correct: datasetWords.correct, exclude: datasetWords.exclude }, t)}
        value={act}
        onChange={setAct}
      />
      <div className="reading-fields">
        {fields.map((field) => (
          <TextField
            key={field}
            label={t(fieldNames[field])}
            isDisabled={act === 'exclude'}
            value={act === 'exclude' ? current(field) : (typed[field] ?? current(field))}
            onChange={(text) => setTyped({ ...typed, [field]: text })}
          />
        ))}
      </div>
      {isTried && isIdle && <p className="field-error">{t(datasetWords.noChange)}</p>}
      <ReasonField value={reason} onChange={setReason} isTried={isTried} />
      <Failures failures={applying.failures} />
    </Dialog>
  )
}
