/** What a scenario is, and what its verdict rests on. */
import type { ReactNode } from 'react'
import { historyWords } from '../../messages/app/history.ts'
import { kitWords } from '../../messages/app/kit.ts'
import { scenarioWords as words } from '../../messages/app/scenario.ts'
import { originNames, pipelineNames, sealNames } from '../../messages/terms.ts'
import type { ReadingNote } from '../../model/datasets/dataset.ts'
import type { Approval } from '../../model/results/diff.ts'
import type { OracleSummary, Outcome } from '../../model/results/outcome.ts'
import { useWords } from '../core/words.ts'
import { FileLink } from '../kit/Feedback.tsx'
import { Facts, Section } from '../kit/Layout.tsx'
import { Table } from '../kit/Table.tsx'
import { StatusLabel, Tag } from '../kit/Tag.tsx'

function tagList(names: string[]): ReactNode {
  return (
    names.length > 0 && (
      <span className="row wrap">
        {names.map((name, index) => (
          <Tag key={index}>{name}</Tag>
        ))}
      </span>
    )
  )
}

export function About({ outcome: { pipeline, story, tags, covers, files } }: { outcome: Outcome }): ReactNode {
  const { t } = useWords()
  // A dataset's settings and a golden are listed whether they exist or not.
  const inputs = files.filter((file) => !file.startsWith('golden/') && !files.some((other) => file === `${other}.yaml`))
  const links = inputs.map((file) => (
    <div key={file}>
      <FileLink file={file} />
    </div>
  ))
  return (
    <Section title={t(words.about)}>
      <Facts
        facts={[
          [t(words.pipeline), pipeline && t(pipelineNames[pipeline])],
          [t(words.given), story.given],
          [t(words.action), story.when],
          [t(words.outcome), story.then],
          [t(words.tags), tagList(tags)],
          [t(words.covers), tagList(covers)],
          [t(words.files), links],
        ]}
      />
    </Section>
  )
}

export function OracleFacts({ oracle: { id, origin, source, derivation, seal, seals } }: { oracle: OracleSummary }): ReactNode {
  const { t, moment } = useWords()
  const last = seals.at(-1)
  const sealing = (
    <div>
      <StatusLabel state={seal === 'intact' ? 'passed' : 'failed'}>{t(sealNames[seal])}</StatusLabel>
      {last && <span className="muted">{` · ${last.by} · ${moment(last.at)} · ${last.reason}`}</span>}
    </div>
  )
  return (
    <Section title={`${t(words.oracle)} ${id}`}>
      <Facts
        facts={[
          [t(words.origin), t(originNames[origin])],
          [t(words.source), source],
          [t(words.seal), sealing],
        ]}
      />
      <pre className="derivation">{derivation}</pre>
    </Section>
  )
}

export function ReadingNotes({ notes }: { notes: ReadingNote[] }): ReactNode {
  const { t } = useWords()
  const files = [...new Set(notes.map(({ file }) => file))]
  const said = (about: string): ReactNode =>
    notes.filter(({ file }) => file === about).map(({ text }, index) => <div key={index}>{t(text)}</div>)
  return (
    <Section title={t(words.notes)}>
      <Facts facts={files.map((file) => [file, said(file)])} />
    </Section>
  )
}

export function Approvals({ approvals }: { approvals: Approval[] }): ReactNode {
  const { t, moment } = useWords()
  return (
    <Section title={t(words.approvals)}>
      <Table
        label={t(words.approvals)}
        rows={approvals.toReversed()}
        columns={[
          { id: 'at', header: t(historyWords.when), width: 180, cell: ({ at }) => moment(at) },
          { id: 'by', header: t(historyWords.by), width: 180, cell: ({ by }) => by },
          { id: 'reason', header: t(kitWords.reason), cell: ({ reason }) => reason },
        ]}
      />
    </Section>
  )
}
