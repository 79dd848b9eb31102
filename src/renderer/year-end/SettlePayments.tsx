import type { ReactNode } from 'react'
import { changedMeanwhile } from '../../messages/corpus.ts'
import { judgements } from '../../messages/year-end/names.ts'
import { yearEndWords as words } from '../../messages/year-end/next-year.ts'
import { childOf, listOf, mapOf, textOf, type Raw } from '../../model/corpus/raw.ts'
import { Problem, unwrap } from '../../model/failure.ts'
import type { OtherPayments } from '../../model/pipelines.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { namesOf } from '../../model/terms/key.ts'
import { run } from '../campaign/run.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useReadOnly } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'

/** In the manifest's own inputs, or in those of the case that the id names. */
function settled(manifest: Raw, id: string, choice: OtherPayments): Raw {
  const stating = (holder: Raw): Raw => ({
    ...mapOf(holder),
    inputs: { ...mapOf(childOf(holder, 'inputs')), other_payments: choice },
  })
  const [, name] = id.split('/')
  if (name === undefined) return stating(manifest)
  const cases = listOf(childOf(manifest, 'cases'))
  return {
    ...mapOf(manifest),
    cases: cases.map((item) => (textOf(childOf(item, 'name')).normalize() === name ? stating(item) : item)),
  }
}

/** Under the payments that the plan does not make: says what they are in the scenario, and runs it again. */
export function SettlePayments({ outcome: { id, file, type } }: { outcome: Outcome }): ReactNode {
  const { t } = useWords()
  const settling = useAction(async (_, choice: OtherPayments) => {
    const { version, source, raw } = await call('document.read', { file })
    const { saved } = await call('document.save', { file, version, source, raw: settled(unwrap(raw), id, choice) })
    if (!saved) throw new Problem(changedMeanwhile(file))
    await run([id])
  })
  if (useReadOnly() !== null || type !== 'green') return null
  return (
    <div className="row wrap">
      {t(words.settle)}
      {namesOf(judgements.other_payments).map((choice) => (
        <Button key={choice} isDisabled={settling.isPending} onPress={() => void settling.run(choice)}>
          {t(judgements.other_payments[choice].name)}
        </Button>
      ))}
    </div>
  )
}
