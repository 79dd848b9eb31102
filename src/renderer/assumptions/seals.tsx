import { ShieldAlert, ShieldCheck, ShieldOff, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { assumptionsWords } from '../../messages/app/assumptions.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { sealNames } from '../../messages/terms.ts'
import type { Attempt } from '../../model/failure.ts'
import type { SealState } from '../../model/results/outcome.ts'
import { childOf, textOf, type Raw } from '../../model/corpus/raw.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import { Pane } from '../kit/Layout.tsx'
import { Table } from '../kit/Table.tsx'
import { Tag, type Tone } from '../kit/Tag.tsx'

export const sealLooks: Record<SealState, { icon: LucideIcon; tone: Tone }> = {
  intact: { icon: ShieldCheck, tone: 'good' },
  unsealed: { icon: ShieldOff, tone: 'warn' },
  broken: { icon: ShieldAlert, tone: 'bad' },
}

/** The state of an oracle's seal, or why its inputs cannot be read. */
export function useSeal(file: string): Attempt<SealState> | undefined {
  return useCall('oracle.seals').data?.find((each) => each.file === file)?.seal
}

export function SealTag({ file }: { file: string }): ReactNode {
  const { t } = useWords()
  const seal = useSeal(file)
  return seal?.ok && <Tag {...sealLooks[seal.value]}>{t(sealNames[seal.value])}</Tag>
}

export function SealIcon({ state }: { state: SealState }): ReactNode {
  const { t } = useWords()
  const { icon: Icon, tone } = sealLooks[state]
  return <Icon className="toned" data-tone={tone} role="img" aria-label={t(sealNames[state])} />
}

/** Newest first. */
export function SealHistory({ seals }: { seals: Raw[] }): ReactNode {
  const { t, moment } = useWords()
  const part = (seal: Raw, key: string): string => textOf(childOf(seal, key))
  return (
    <Pane>
      <p className="muted">{t(assumptionsWords.latestCounts)}</p>
      <Table
        label={t(assumptionsWords.latestCounts)}
        rows={seals.toReversed()}
        columns={[
          { id: 'at', header: t(assumptionsWords.sealedOn), width: 170, cell: (seal) => moment(part(seal, 'at')) },
          { id: 'by', header: t(assumptionsWords.sealedBy), cell: (seal) => part(seal, 'by') },
          { id: 'reason', header: t(kitWords.reason), cell: (seal) => part(seal, 'reason') },
          {
            id: 'hash',
            header: t(assumptionsWords.hash),
            width: 140,
            cell: (seal) => <code title={part(seal, 'sha256')}>{part(seal, 'sha256').slice(0, 12)}…</code>,
          },
        ]}
      />
    </Pane>
  )
}
