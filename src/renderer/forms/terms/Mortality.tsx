import type { ReactNode } from 'react'
import { keyLabel } from '../../../messages/app/form-keys.ts'
import { basisWords } from '../../../messages/app/terms-forms.ts'
import { mapOf } from '../../../model/corpus/raw.ts'
import { useWords } from '../../core/words.ts'
import { useFileOptions } from '../FileInput.tsx'
import { ChoiceInput, NumberInput } from '../fields.tsx'
import { useInventory } from '../inventory.tsx'
import { More, Row } from '../layout.tsx'
import { Shapes } from '../Shapes.tsx'
import type { Held, Slot } from '../slot.ts'
import { Provenance } from './Provenance.tsx'

const spelledOut = (table: Held): Held => (typeof table === 'object' ? table : { table: table ?? '' })
const shortened = (table: Held): Held => (Object.keys(mapOf(table)).join() === 'table' ? mapOf(table).table : table)

function LifeTable({ slot, look }: { slot: Slot; look: 'bare' | 'stacked' }): ReactNode {
  const { t, language } = useWords()
  const { builtinTables } = useInventory()
  const name = typeof slot.value === 'object' ? slot.at('table') : slot
  const [shift, scale] = ['shift', 'scale'].map((key) => slot.through(shortened, spelledOut).at(key))
  const builtin = builtinTables.find((table) => table.name === name.text)
  const options = [
    ...builtinTables.map((table) => ({ id: table.name, label: t(table.title) })),
    ...useFileOptions('tables'),
    { id: 'none', label: t(basisWords.noMortality) },
  ]
  return (
    <div className="stack tight">
      <ChoiceInput slot={name} label={keyLabel(slot.path.at(-1)!, language)} look={look} options={options} />
      {((name.text !== '' && name.text !== 'none') || shift.isSet || scale.isSet) && (
        <More slots={[shift, scale]} title={t(basisWords.adjustTable)}>
          {builtin && <Provenance builtin={builtin} />}
          <div className="form-line wrap">
            <NumberInput slot={shift} look="stacked" placeholder="0" />
            <NumberInput slot={scale} look="stacked" placeholder="1" />
          </div>
        </More>
      )}
    </div>
  )
}

export function Mortality({ slot }: { slot: Slot }): ReactNode {
  const { t } = useWords()
  const isBySex = slot.at('M').isSet || slot.at('F').isSet
  const shapes = [
    { id: 'one', label: t(basisWords.oneTable), initial: '' },
    { id: 'sex', label: t(basisWords.bySex), initial: { M: '', F: '' } },
  ]
  return (
    <Row slot={slot} isRequired>
      <Shapes slot={slot} shape={isBySex ? 'sex' : 'one'} shapes={shapes} />
      {isBySex ? (
        <div className="columns">
          <LifeTable slot={slot.at('M')} look="stacked" />
          <LifeTable slot={slot.at('F')} look="stacked" />
        </div>
      ) : (
        <LifeTable slot={slot} look="bare" />
      )}
    </Row>
  )
}
