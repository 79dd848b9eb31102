import { Stamp } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { historyWords as words, signatureNames } from '../../messages/app/history.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { scenarioWords } from '../../messages/app/scenario.ts'
import type { Page, Range } from '../../model/ipc/call.ts'
import type { SignatureRow } from '../../model/ipc/results.ts'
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
  const [opened, setOpened] = useState<SignatureRow | null>(null)
  const load = (range: Range): Promise<Page<SignatureRow>> => call('history.signatures', { search, ...range })
  const headers = [words.when, words.what, words.subject, words.by, kitWords.reason].map(t)
  const cells = ({ at, kind, subject, by, reason }: SignatureRow): string[] => [
    moment(at),
    t(signatureNames[kind]),
    subject,
    by,
    reason,
  ]
  const sizes = [
    { width: 160, grow: 0 },
    { width: 130, grow: 0 },
    { width: 140, grow: 2 },
    { width: 120, grow: 1 },
    { width: 160, grow: 3 },
  ]
  const cell = (row: SignatureRow, rank: number): ReactNode =>
    rank === 1 && row.isDoubtful ? <StatusLabel state="warning">{cells(row)[rank]}</StatusLabel> : cells(row)[rank]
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
        <CopyButton
          headers={[...headers, '']}
          rows={load}
          cells={(row) => [...cells(row), row.isDoubtful ? t(words.doubtful) : null]}
        />
      </div>
      <PagedTable<SignatureRow>
        label={t(words.signatures)}
        source={{ key: ['signatures', search], load }}
        columns={headers.map((header, rank) => ({ id: header, header, ...sizes[rank], cell: (row) => cell(row, rank) }))}
        onOpen={setOpened}
        empty={search ? undefined : none}
      />
      {opened && (
        <Dialog title={opened.subject} onClose={() => setOpened(null)}>
          {opened.isDoubtful && <Banner tone="warn">{t(words.doubtful)}</Banner>}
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
