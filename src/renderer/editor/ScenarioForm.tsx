import { useState, type ReactNode } from 'react'
import { assumptionsWords } from '../../messages/app/assumptions.ts'
import { editorWords, typeNotes } from '../../messages/app/editor.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { formWords } from '../../messages/app/forms.ts'
import { sameName } from '../../model/corpus/authored.ts'
import { DEFAULT_TIMEOUT, scenarioTypes } from '../../model/corpus/manifest.ts'
import { SealTag } from '../assumptions/seals.tsx'
import { useWords } from '../core/words.ts'
import type { Draft } from '../forms/draft.ts'
import { ChoiceInput, NumberInput, TextInput } from '../forms/fields.tsx'
import { InputsForm } from '../forms/InputsForm.tsx'
import { useInventory } from '../forms/inventory.tsx'
import { Group, More, Row } from '../forms/layout.tsx'
import { Texts } from '../forms/lists.tsx'
import { pipelineOf } from '../forms/pipeline.ts'
import { References } from '../forms/References.tsx'
import { useShapes } from '../forms/Shapes.tsx'
import type { Slot } from '../forms/slot.ts'
import { Link } from '../kit/Button.tsx'
import { Segmented } from '../kit/Select.tsx'
import { Cases } from './Cases.tsx'
import { ExpectForm } from './ExpectForm.tsx'
import { startAs, typedKeys, withInputsOf } from './starts.ts'

function TypeChoice({ manifest }: { manifest: Slot }): ReactNode {
  const { t, language } = useWords()
  const slot = manifest.at('type')
  const type = scenarioTypes.find((name) => name === slot.text)
  const reshape = useShapes(manifest.only(...typedKeys), type)
  // A kill has no inputs: those that were there wait for the next green or red.
  const [beforeKill, setBeforeKill] = useState(manifest.map)
  return (
    <Row slot={slot}>
      <Segmented
        label={keyLabel('type', language)}
        isLabelHidden
        isDisabled={slot.isLocked}
        options={scenarioTypes.map((id) => ({ id, label: id }))}
        value={type ?? null}
        description={type && t(typeNotes[type])}
        error={slot.flaws[0] && t(slot.flaws[0].text)}
        onChange={(next) => {
          if (!type) return slot.set(next)
          const last = type === 'kill' ? beforeKill : manifest.map
          setBeforeKill(last)
          reshape(next, startAs(next, last))
          if (next !== 'kill') manifest.update((now) => withInputsOf(last, now))
        }}
      />
    </Row>
  )
}

function OracleChoice({ slot }: { slot: Slot }): ReactNode {
  const { t } = useWords()
  const { oracles } = useInventory()
  const oracle = oracles.find(({ id }) => sameName(id, slot.text))
  return (
    <Row slot={slot} isRequired>
      <div className="form-line">
        <ChoiceInput
          slot={slot}
          look="bare"
          options={oracles.map(({ id, source }) => ({ id, label: id, description: source ?? undefined }))}
          hint={oracles.length === 0 ? t(editorWords.noOracle) : (oracle?.source ?? undefined)}
          isRequired
        />
        {oracle && (
          <span className="form-aside">
            <SealTag file={oracle.file} />
            <Link to={{ screen: 'assumptions', file: oracle.file }}>{t(formWords.open)}</Link>
          </span>
        )}
      </div>
    </Row>
  )
}

function Documentation({ manifest }: { manifest: Slot }): ReactNode {
  const { t } = useWords()
  const { requirements, tags } = useInventory()
  return (
    <Group title={t(editorWords.documentation)} description={t(editorWords.documentationNote)}>
      {['given', 'when', 'then'].map((key) => (
        <TextInput key={key} slot={manifest.at(key)} lines={1} />
      ))}
      <Texts
        slot={manifest.at('covers')}
        add={t(assumptionsWords.addRequirement)}
        options={requirements.map(({ id, text }) => ({ id, label: id, description: text }))}
      />
      <More slots={[manifest.at('tags'), manifest.at('timeout')]}>
        <Texts slot={manifest.at('tags')} size="medium" options={tags.map((id) => ({ id, label: id }))} />
        <NumberInput slot={manifest.at('timeout')} placeholder={String(DEFAULT_TIMEOUT)} />
      </More>
    </Group>
  )
}

export function ScenarioForm({ draft }: { draft: Draft }): ReactNode {
  const { t, language } = useWords()
  const { root } = draft
  const isKill = root.map.type === 'kill'
  const pipeline = isKill ? undefined : pipelineOf(root.value)
  return (
    <>
      <Group title={t(editorWords.scenario)}>
        <TypeChoice manifest={root} />
        <TextInput slot={root.at('id')} size="medium" placeholder={t(editorWords.idExample)} isRequired />
        <TextInput slot={root.at('title')} />
        <References slot={root.at('reference')} />
        {isKill && <OracleChoice slot={root.at('oracle')} />}
      </Group>
      {!isKill && (
        <Group title={keyLabel('inputs', language)}>
          <InputsForm document={root} />
        </Group>
      )}
      {pipeline && (
        <>
          <Group title={keyLabel('expect', language)}>
            <ExpectForm slot={root.at('expect').optional} draft={draft} pipeline={pipeline} caseIndex={0} />
          </Group>
          <Group title={keyLabel('cases', language)} description={t(editorWords.casesNote)}>
            <Cases draft={draft} pipeline={pipeline} />
          </Group>
        </>
      )}
      <Documentation manifest={root} />
    </>
  )
}
