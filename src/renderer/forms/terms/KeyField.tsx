/** The field of any key of a basis or a plan, from its declaration: a choice, a figure, or a figure that may also be a table. */
import type { ReactNode } from 'react'
import type * as z from 'zod/mini'
import { basisWords } from '../../../messages/app/terms-forms.ts'
import { isTableName, tableForms, wordInUnit, type TableName } from '../../../messages/keys/tables.ts'
import type { Raw } from '../../../model/corpus/raw.ts'
import type { Key } from '../../../model/terms/key.ts'
import { useWords } from '../../core/words.ts'
import { FileInput } from '../FileInput.tsx'
import { ChoiceInput, NumberInput, RateInput, Toggle, type BoundProps } from '../fields.tsx'
import { Row } from '../layout.tsx'
import { blankTable, ScaleTable } from '../ScaleTable.tsx'
import { Shapes } from '../Shapes.tsx'
import { steady, type Slot } from '../slot.ts'

interface KeyFieldProps {
  of: Key
  slot: Slot
  /** In a category or a case, where a default that is stated replaces something. */
  isOverride?: boolean
  look?: BoundProps['look']
}

const tablesOf = ({ schema }: Key): TableName[] =>
  ((schema as z.ZodMiniUnion).def.options ?? []).flatMap((form) =>
    Object.keys((form as z.ZodMiniObject).shape ?? {}).filter(isTableName),
  )

const isTable = ({ schema }: Key): boolean => (schema as z.ZodMiniPipe).def.in?._zod.def.type === 'record'

export const blankOf = (key: Key): Raw => (isTable(key) ? blankTable('service') : '')

function Choice({ of, slot, isOverride }: KeyFieldProps): ReactNode {
  const { t } = useWords()
  const usual = isOverride ? undefined : (of.default as string | undefined)
  // The default is shown as chosen, and never written.
  const chosen = slot.through(
    (value) => (value === usual ? undefined : value),
    (value) => value ?? usual,
  )
  const options = Object.entries(of.options!).map(([id, { name, note }]) => ({ id, label: t(name), description: t(note) }))
  const hint = options.find(({ id }) => id === chosen.text)?.description
  return <ChoiceInput slot={chosen} label={t(of.name)} options={options} hint={hint} isRequired={of.required} />
}

function Figure({ of, slot, look }: KeyFieldProps): ReactNode {
  const { t, language } = useWords()
  const Input = of.unit === 'rate' ? RateInput : NumberInput
  const placeholder =
    typeof of.default === 'number' ? wordInUnit(of.default, of.unit === 'rate' ? of.unit : 'number', language) : undefined
  const hint = look === 'bare' ? undefined : of.note && t(of.note)
  return <Input {...{ slot, look, placeholder, hint }} label={t(of.name)} isRequired={of.required} />
}

function FigureOrTable({ of, slot }: KeyFieldProps): ReactNode {
  const { t } = useWords()
  const [forms, label] = [tablesOf(of), t(of.name)]
  const form = forms.find((key) => slot.at(key).isSet)
  const shape = form === 'curve' && typeof slot.map.curve === 'string' ? 'file' : (form ?? 'one')
  const shapes = [
    { id: 'one', label: t(basisWords.oneRate), initial: undefined },
    ...forms.map((id) => ({ id, label: t(tableForms[id].name), initial: { [id]: blankTable(id) } })),
    ...(forms.includes('curve') ? [{ id: 'file', label: t(basisWords.curveFile), initial: { curve: '' } }] : []),
  ]
  return (
    <Row slot={slot} label={label} isRequired={of.required}>
      <div className="form-line wrap">
        {shape === 'one' && <Figure of={of} slot={slot} look="bare" />}
        <Shapes {...{ slot, label, shape, shapes }} isList={shapes.length > 3} />
      </div>
      {shape === 'file' && (
        <FileInput slot={slot.at('curve').kept} look="bare" folder="tables" hint={t(basisWords.importTable)} />
      )}
      {form && shape !== 'file' && <ScaleTable key={form} slot={slot.at(form)} {...{ label, form, of }} />}
      {of.note && <p className="muted small">{t(of.note)}</p>}
    </Row>
  )
}

function Table({ of, slot, isOverride }: KeyFieldProps): ReactNode {
  const { t } = useWords()
  const note = t(of.note ?? of.name)
  return (
    <Row slot={slot} label={t(of.name)}>
      {isOverride ? (
        <p className="muted small">{note}</p>
      ) : (
        <Toggle slot={slot} initial={blankOf(of)}>
          {note}
        </Toggle>
      )}
      {slot.isSet && <ScaleTable slot={slot} label={t(of.name)} form="service" of={of} />}
    </Row>
  )
}

export const KeyField = steady((props: KeyFieldProps): ReactNode => {
  const { of } = props
  if (of.options) return <Choice {...props} />
  if (isTable(of)) return <Table {...props} />
  return tablesOf(of).length > 0 ? <FigureOrTable {...props} /> : <Figure {...props} />
})
