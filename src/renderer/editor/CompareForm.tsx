import type { ReactNode } from 'react'
import { expectWords } from '../../messages/app/editor.ts'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { figureNames } from '../../messages/terms.ts'
import { textOf } from '../../model/corpus/raw.ts'
import { unitAt } from '../../model/results/fields.ts'
import { fieldsOf } from '../../model/results/figures.ts'
import { about, type Pipeline } from '../../model/pipelines.ts'
import { useCall } from '../core/queries.ts'
import { useWords } from '../core/words.ts'
import { FileInput } from '../forms/FileInput.tsx'
import { ChoiceInput, NumberInput, RateInput, SuggestInput, Toggle } from '../forms/fields.tsx'
import { AddButton, More, Panel, Problems, RemoveButton, Row } from '../forms/layout.tsx'
import { Texts, usePairs } from '../forms/lists.tsx'
import { Slot } from '../forms/slot.ts'
import type { Option } from '../kit/Select.tsx'

export function Tolerance({ slot }: { slot: Slot }): ReactNode {
  const { t } = useWords()
  return (
    <Row slot={slot.at('abs')} label={t(expectWords.tolerance)} isRequired>
      <div className="form-line">
        <NumberInput slot={slot.at('abs')} look="stacked" />
        <RateInput slot={slot.at('rel')} look="stacked" />
      </div>
      <Problems slot={slot} />
    </Row>
  )
}

function ComparedColumns({ slot, pipeline, headers }: { slot: Slot; pipeline: Pipeline; headers: Option[] }): ReactNode {
  const { t } = useWords()
  const { pairs, slots, write } = usePairs(slot)
  const fields = fieldsOf(pipeline, 'employees').toSorted(
    (a, b) => Number(unitAt([a]) !== 'amount') - Number(unitAt([b]) !== 'amount'),
  )
  const free = fields.filter((field) => !Object.hasOwn(slot.map, field))
  return (
    <Row slot={slot} isRequired>
      {pairs.map(([field, header], index) => {
        const look = index === 0 ? 'stacked' : 'bare'
        const options = fields.filter((id) => id === field || free.includes(id)).map((id) => ({ id, label: t(figureNames[id]) }))
        const rename = (name: string): void => write(pairs.with(index, [name, header]))
        const name = new Slot({ ...slots[index], value: field, flaws: [], update: (change) => rename(textOf(change(field))) })
        return (
          <div key={index} className="form-line" data-headed={index === 0 || undefined}>
            <ChoiceInput slot={name} look={look} label={t(expectWords.ourFigure)} options={options} />
            <SuggestInput
              slot={slots[index].kept}
              look={look}
              size="medium"
              label={t(expectWords.theirColumn)}
              options={headers}
            />
            {pairs.length > 1 && <RemoveButton slot={slots[index]} what={field} />}
          </div>
        )
      })}
      <Problems slot={slot} />
      {free.length > 0 && (
        <AddButton slot={slot} onPress={() => write([...pairs, [free[0], '']])}>
          {t(expectWords.addColumn)}
        </AddButton>
      )}
    </Row>
  )
}

export function CompareForm({ slot, pipeline }: { slot: Slot; pipeline: Pipeline }): ReactNode {
  const { t, language } = useWords()
  const [file, sheet, sample, total] = ['file', 'sheet', 'sample', 'total_rel'].map((key) => slot.at(key))
  const found = useCall(
    'dataset.headers',
    { file: file.text, sheet: sheet.text || undefined },
    { enabled: file.text !== '' },
  ).data
  const offer = (names: string[] = []): Option[] => names.map((id) => ({ id, label: id }))
  const { headline } = about(pipeline)
  if (!headline && !slot.isSet) return null
  const header = (
    <Toggle slot={slot} initial={{ columns: headline ? { [headline]: '' } : {} }}>
      {t(expectWords.compare)}
    </Toggle>
  )
  return (
    <Panel slot={slot} name={keyLabel('compare', language)} header={header}>
      {slot.isSet && (
        <>
          <FileInput slot={file} folder="datasets" isRequired />
          {(sheet.isSet || (found?.sheets.length ?? 0) > 1) && <ChoiceInput slot={sheet} options={offer(found?.sheets)} />}
          <Texts slot={slot.at('key')} size="medium" options={offer(found?.headers)} add={t(expectWords.joinColumn)} isRequired />
          <ComparedColumns slot={slot.at('columns')} pipeline={pipeline} headers={offer(found?.headers)} />
          <Tolerance slot={slot} />
          <More slots={[sample, total]}>
            <RateInput slot={total} />
            <Row slot={sample}>
              <Toggle slot={sample}>{t(expectWords.sample)}</Toggle>
            </Row>
          </More>
        </>
      )}
    </Panel>
  )
}
