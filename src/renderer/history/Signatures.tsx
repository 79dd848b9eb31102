import { Stamp } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { campaignWords } from '../../messages/app/campaign.ts'
import { historyWords as words, signatureNames, standingNames, standingNotes } from '../../messages/app/history.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { scenarioWords } from '../../messages/app/scenario.ts'
import type { Page, Range } from '../../model/ipc/call.ts'
import type { RecordedSignature } from '../../model/results/diff.ts'
import { call } from '../core/ipc.ts'
import { useWords } from '../core/words.ts'
import { CopyButton } from '../kit/CopyButton.tsx'
import { Dialog } from '../kit/Dialog.tsx'
import { Banner, EmptyState } from '../kit/Feedback.tsx'
import { SearchField } from '../kit/Field.tsx'
import { Facts, Pane } from '../kit/Layout.tsx'
import { PagedTable } from '../kit/PagedTable.tsx'
import { StatusLabel } from '../kit/Tag.tsx'

export function Signatures(): ReactNode {
  const { t, moment } = useWords()
  const [search, setSearch] = useState('')
  const [opened, setOpened] = useState<RecordedSignature | null>(null)
  const load = (range: Range): Promise<Page<RecordedSignature>> => call('history.signatures', { search, ...range })
  const headers = [words.when, words.what, campaignWords.status, words.subject, words.by, kitWords.reason].map(t)
  const cells = ({ at, kind, standing, subject, by, reason }: RecordedSignature): string[] => [
    moment(at),
    t(signatureNames[kind]),
    t(standingNames[standing]),
    subject,
    by,
    reason,
  ]
  const sizes = [
    { width: 150, grow: 0 },
    { width: 100, grow: 0 },
    { width: 116, grow: 0 },
    { width: 160, grow: 3 },
    { width: 110, grow: 1 },
    { width: 100, grow: 3 },
  ]
  const cell = (row: RecordedSignature, rank: number): ReactNode => {
    const text = cells(row)[rank]
    return rank === 2 && standingNotes[row.standing] ? (
      <StatusLabel state="warning">{text}</StatusLabel>
    ) : (
      <span title={text}>{text}</span>
    )
  }
  const note = opened && standingNotes[opened.standing]
  const none = (
    <EmptyState icon={Stamp} title={t(words.noSignature)}>
      {t(words.noSignatureHelp)}
    </EmptyState>
  )
  return (
    <Pane layout="fill">
      <div className="row">
        <SearchField label={t(words.searchSignatures)} value={search} onChange={setSearch} />
        <span className="grow" />
        <CopyButton headers={headers} rows={load} cells={cells} />
      </div>
      <PagedTable<RecordedSignature>
        label={t(words.signatures)}
        source={{ key: ['signatures', search], load }}
        columns={headers.map((header, rank) => ({ id: header, header, ...sizes[rank], cell: (row) => cell(row, rank) }))}
        onOpen={setOpened}
        empty={search ? undefined : none}
      />
      {opened && (
        <Dialog title={opened.subject} onClose={() => setOpened(null)}>
          {note && <Banner tone="warn">{t(note)}</Banner>}
          <Facts
            facts={[
              ...cells(opened).map((value, rank): [string, string] => [headers[rank], value]),
              [t(scenarioWords.file), opened.file],
            ]}
          />
        </Dialog>
      )}
    </Pane>
  )
}
