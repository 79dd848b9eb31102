import { FileText, GitBranchPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { gapScreenWords as words } from '../../messages/app/gap.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { adoptedAs, gapWords } from '../../messages/explain/gap.ts'
import { memoWords } from '../../messages/explain/memo.ts'
import { inBoth } from '../../messages/format.ts'
import { wordIssue } from '../../messages/issues.ts'
import { readMateriality, type ExplainedGap, type Materiality } from '../../model/results/gap.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useKept } from '../core/kept.ts'
import { confirm } from '../core/question.ts'
import { replaceRoute } from '../core/router.ts'
import { useSession } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { announceWritten, pickToSave } from '../evidence/files.ts'
import { Button } from '../kit/Button.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { Failures } from '../kit/Feedback.tsx'
import { TextField } from '../kit/Field.tsx'
import { toast } from '../kit/Toasts.tsx'

function MemoDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const { t, currency } = useWords()
  const [typed, setTyped] = useKept(`materiality ${id}`, '')
  const read = typed.trim() ? readMateriality(typed) : undefined
  const error = read && 'code' in read ? t(wordIssue(read)) : undefined
  const saving = useAction(
    async (options) => {
      const file = await pickToSave(t(memoWords.title), `${t(memoWords.title)} - ${id}.docx`)
      if (!file) return
      await call('gap.memo', { id, file: file.token, materiality: read as Materiality | undefined }, options)
      announceWritten(file)
      onClose()
    },
    { inline: true },
  )
  const actions = (
    <>
      <Button onPress={onClose}>{t(kitWords.cancel)}</Button>
      <Button type="submit" variant="primary" isDisabled={!!error} isPending={saving.isPending}>
        {t(words.saveMemo)}
      </Button>
    </>
  )
  return (
    <Dialog title={t(memoWords.title)} onClose={onClose} onSubmit={() => void (error ?? saving.run())} actions={actions}>
      <p>{t(words.memoHelp)}</p>
      <TextField
        label={t(gapWords.materiality) + (currency ? ` (${currency})` : '')}
        description={t(words.materialityHelp)}
        error={error}
        value={typed}
        onChange={setTyped}
        autoFocus
      />
      <Failures failures={saving.failures} />
    </Dialog>
  )
}

export function GapActions({ gap: { outcome, explanation, obstacle } }: { gap: ExplainedGap }): ReactNode {
  const { t } = useWords()
  const { id } = outcome
  const isReadOnly = Boolean(useSession().corpus?.readOnly)
  const [isWriting, setWriting] = useState(false)
  const adopting = useAction(async (options) => {
    const willFail = explanation.outliers.length + explanation.rest.pastTolerance > 0
    const detail = inBoth((language) => words.adoptHelp[language] + (willFail ? ` ${words.willFail[language]}` : ''))
    if (!(await confirm({ title: words.adopt, detail, accept: words.adopt }))) return
    const added = await call('gap.adopt', { id }, options)
    replaceRoute({ screen: 'scenario', id: added, tab: 'compare' })
    toast(adoptedAs(added))
  })
  return (
    <>
      {!obstacle && !isReadOnly && (
        <Button icon={GitBranchPlus} isPending={adopting.isPending} onPress={() => void adopting.run()}>
          {t(words.adopt)}
        </Button>
      )}
      <Button icon={FileText} onPress={() => setWriting(true)}>
        {t(words.memo)}
      </Button>
      {isWriting && <MemoDialog id={id} onClose={() => setWriting(false)} />}
    </>
  )
}
