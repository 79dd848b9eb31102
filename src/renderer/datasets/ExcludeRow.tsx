import { useState, type ReactNode } from 'react'
import { datasetWords } from '../../messages/app/datasets.ts'
import { wordIssue } from '../../messages/issues.ts'
import { useWords } from '../core/words.ts'
import { DialogActions } from '../forms/actions.tsx'
import type { Slot } from '../forms/slot.ts'
import { Button } from '../kit/Button.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { TextField } from '../kit/Field.tsx'
import { ReasonField } from '../kit/ReasonField.tsx'

function Excluding({ settings, onClose }: { settings: Slot; onClose(): void }): ReactNode {
  const { t } = useWords()
  const [typed, setTyped] = useState('')
  const [reason, setReason] = useState('')
  const [isTried, setTried] = useState(false)
  const row = typed.trim()
  const fault = /^[1-9]\d*$/.test(row) ? null : wordIssue(row ? { code: 'not_a_whole_number', value: row } : { code: 'required' })
  function submit(): void {
    setTried(true)
    if (fault || !reason.trim()) return
    settings.at('exclude').append({ row, reason: reason.trim() })
    onClose()
  }
  const verb = t(datasetWords.exclude)
  return (
    <Dialog title={verb} onClose={onClose} onSubmit={submit} actions={<DialogActions verb={verb} onClose={onClose} />}>
      <TextField
        label={t(datasetWords.rowNumber)}
        isRequired
        value={typed}
        onChange={setTyped}
        error={isTried && fault ? t(fault) : undefined}
      />
      <ReasonField value={reason} onChange={setReason} isTried={isTried} />
    </Dialog>
  )
}

/** For results to compare, which have no rows to click: only a scenario says which of their columns are read. */
export function ExcludeRow({ settings }: { settings: Slot }): ReactNode {
  const { t } = useWords()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button isDisabled={settings.isLocked} onPress={() => setOpen(true)}>
        {t(datasetWords.excludeRow)}
      </Button>
      {isOpen && <Excluding settings={settings} onClose={() => setOpen(false)} />}
    </>
  )
}
