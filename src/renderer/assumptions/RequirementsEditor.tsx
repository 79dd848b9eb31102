import type { ReactNode } from 'react'
import { assumptionsWords } from '../../messages/app/assumptions.ts'
import type { StoredDocument } from '../../model/corpus/authored.ts'
import { useWords } from '../core/words.ts'
import { useDraft } from '../forms/draft.ts'
import { DraftTabs } from '../forms/DraftTabs.tsx'
import { ChoiceInput, optionsOf, TextInput, Toggle } from '../forms/fields.tsx'
import { Panel, Row, Rows } from '../forms/layout.tsx'
import { Items } from '../forms/lists.tsx'
import { References } from '../forms/References.tsx'
import { steady, type Slot } from '../forms/slot.ts'
import { DocumentHeader } from './DocumentHeader.tsx'

const Requirement = steady(({ slot, rank }: { slot: Slot; rank: number }): ReactNode => {
  const { t } = useWords()
  const untestable = slot.at('untestable')
  const header = (
    <div className="form-line grow">
      <TextInput slot={slot.at('id')} look="stacked" size="short" isRequired />
      <TextInput slot={slot.at('text')} look="stacked" lines={1} isRequired />
    </div>
  )
  return (
    <Panel slot={slot} name={`${t(assumptionsWords.requirement)} ${rank}`} header={header} onRemove={() => slot.set(undefined)}>
      <References slot={slot.at('reference')} />
      <Row slot={untestable}>
        <Toggle slot={untestable} initial={{}}>
          {t(assumptionsWords.untestable)}
        </Toggle>
      </Row>
      {untestable.isSet && (
        <>
          <TextInput slot={untestable.at('reason')} lines={1} isRequired />
          <ChoiceInput
            slot={untestable.at('impact')}
            options={optionsOf({ major: assumptionsWords.major, minor: assumptionsWords.minor }, t)}
            isRequired
          />
        </>
      )}
    </Panel>
  )
})

export function RequirementsEditor({ stored }: { stored: StoredDocument }): ReactNode {
  const { t } = useWords()
  const draft = useDraft({ kind: 'requirements', stored })
  return (
    <>
      <DocumentHeader title={t(assumptionsWords.requirements)} draft={draft} />
      <DraftTabs draft={draft}>
        <Rows>
          <p className="muted">{t(assumptionsWords.requirementsNote)}</p>
          <Items slot={draft.root} add={t(assumptionsWords.addRequirement)} initial={{}}>
            {(requirement, index) => <Requirement slot={requirement} rank={index + 1} />}
          </Items>
        </Rows>
      </DraftTabs>
    </>
  )
}
