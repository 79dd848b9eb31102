/** Lists, maps by name and optional keys, with the buttons that add and remove their entries. */
import { Fragment, useState, type ReactNode } from 'react'
import { formWords, showMore } from '../../messages/app/forms.ts'
import { listOf, type Raw } from '../../model/corpus/raw.ts'
import { parseDecimal } from '../../model/values/values.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Menu } from '../kit/Menu.tsx'
import type { Option } from '../kit/Select.tsx'
import { ChoiceInput, SuggestInput, TextInput, type BoundProps } from './fields.tsx'
import { AddButton, Panel, Problems, RemoveButton, Row, useLabel } from './layout.tsx'
import { Slot } from './slot.ts'

const PAGE = 60

/** How many entries of a long list are drawn: the first ones, any that was just added, and up to the first at fault. */
export function useShown(count: number, firstFlawed: number): [shown: number, more: ReactNode] {
  const { t } = useWords()
  const [limit, setLimit] = useState(PAGE)
  const [last, setLast] = useState(count)
  if (count !== last) {
    setLast(count)
    if (count === last + 1) setLimit(Math.max(limit, count))
  }
  if (firstFlawed >= limit) setLimit(firstFlawed + 1)
  const more = count > limit && (
    <div>
      <Button onPress={() => setLimit(limit + 4 * PAGE)}>{t(showMore(count - limit))}</Button>
    </div>
  )
  return [Math.min(count, limit), more]
}

interface ItemsProps {
  slot: Slot
  add: string
  initial: Raw
  children(item: Slot, index: number): ReactNode
}

export function Items({ slot, add, initial, children }: ItemsProps): ReactNode {
  const [shown, more] = useShown(slot.list.length, Number(slot.flaws[0]?.path[slot.path.length] ?? -1))
  return (
    <>
      {Array.from({ length: shown }, (_, index) => (
        <Fragment key={index}>{children(slot.at(index), index)}</Fragment>
      ))}
      {more}
      <Problems slot={slot} />
      <AddButton slot={slot} onPress={() => slot.append(initial)}>
        {add}
      </AddButton>
    </>
  )
}

interface TextsProps extends BoundProps {
  add?: string
  options?: Option[]
  /** Only the options may be given, and always as a list. */
  isClosed?: boolean
}

/** A key that holds one text or several. */
export function Texts({ slot, add, options, isClosed, ...props }: TextsProps): ReactNode {
  const { t } = useWords()
  const label = useLabel(slot, props.label)
  const isList = Array.isArray(slot.value) || isClosed
  const items = isList ? slot.list.map((_, index) => slot.optional.at(index)) : slot.isSet || props.isRequired ? [slot] : []
  const Input = isClosed ? ChoiceInput : options ? SuggestInput : TextInput
  const extend = (): void =>
    slot.update((old) => (items.length === 0 && !isClosed ? '' : [...(isList ? listOf(old) : [old ?? '']), '']))
  return (
    <Row slot={slot} label={label} isRequired={props.isRequired}>
      {items.map((item, index) => {
        const name = index === 0 ? label : `${label} ${index + 1}`
        return (
          <div key={index} className="form-line">
            <Input
              {...props}
              slot={item.kept}
              label={name}
              look="bare"
              options={options ?? []}
              hint={options?.find(({ id }) => id === item.text)?.description}
            />
            {(items.length > 1 || !props.isRequired) && <RemoveButton slot={item} what={name} />}
          </div>
        )
      })}
      {items.length === 0 && <Problems slot={slot} />}
      <AddButton slot={slot} onPress={extend}>
        {add ?? t(formWords.add)}
      </AddButton>
    </Row>
  )
}

export type Pair = [name: string, value: Raw]

interface Pairs {
  pairs: Pair[]
  /** The place of each pair's value. */
  slots: Slot[]
  write(pairs: Pair[]): void
}

/**
 * A map as rows that keep their order while names are typed. A name given twice is stored with a tab after it, so that both rows
 * survive and the schema reports the repeat.
 */
export function usePairs(slot: Slot): Pairs {
  const [order, setOrder] = useState<string[]>([])
  const { map } = slot
  const fresh = Object.keys(map).filter((key) => !order.includes(key))
  const keys = [
    ...order.filter((key) => Object.hasOwn(map, key)),
    ...fresh.toSorted((a, b) => parseDecimal(a) - parseDecimal(b) || 0),
  ]
  return {
    pairs: keys.map((key) => [key.replace(/\t+$/, ''), map[key]]),
    slots: keys.map((key) => slot.at(key)),
    write(pairs) {
      const entries = new Map<string, Raw>()
      for (const [name, value] of pairs) {
        let key = name
        while (entries.has(key)) key += '\t'
        entries.set(key, value)
      }
      setOrder([...entries.keys()])
      slot.set(Object.fromEntries(entries))
    },
  }
}

interface NamedProps {
  slot: Slot
  /** What one entry is, such as "Entity". */
  noun: string
  add: string
  initial: Raw
  /** What stands beside the name. */
  beside?(item: Slot): ReactNode
  children?(item: Slot): ReactNode
}

export function Named({ slot, noun, add, initial, beside, children }: NamedProps): ReactNode {
  const { pairs, slots, write } = usePairs(slot)
  return (
    <>
      {pairs.map(([name, value], index) => {
        const item = slots[index]
        const isOfName = ({ code, path }: Slot['flaws'][number]): boolean =>
          path.length === item.path.length && (code === 'duplicate' || name.trim() === '')
        const rename = (typed: unknown): void => write(pairs.with(index, [String(typed ?? ''), value]))
        const nameSlot = new Slot({
          ...item,
          value: name,
          flaws: item.flaws.filter(isOfName),
          update: (change) => rename(change(name)),
        })
        const content = new Slot({ ...item, flaws: item.flaws.filter((flaw) => !isOfName(flaw)) })
        const header = (
          <div className="form-line grow">
            <TextInput slot={nameSlot} label={noun} placeholder={noun} look="bare" size="medium" />
            {beside?.(content)}
          </div>
        )
        return (
          <Panel
            key={index}
            slot={item}
            name={`${noun} ${index + 1}`}
            header={header}
            onRemove={() => write(pairs.toSpliced(index, 1))}
          >
            {children && (
              <>
                {children(content)}
                <Problems slot={content} />
              </>
            )}
          </Panel>
        )
      })}
      <Problems slot={slot} />
      <AddButton slot={slot} onPress={() => write([...pairs, ['', initial]])}>
        {add}
      </AddButton>
    </>
  )
}

export interface Override {
  slot: Slot
  label: string
  initial: Raw
  field(slot: Slot): ReactNode
  /** Offered last, apart from the others. */
  isRare?: boolean
}

/** Keys that replace those of something else: only those that are set show, and a menu offers the rest. */
export function Overrides({ overrides, add }: { overrides: Override[]; add: string }): ReactNode {
  const unset = overrides.filter(({ slot }) => !slot.isSet && !slot.isLocked)
  const [usual, rare] = [false, true].map((wanted) =>
    unset
      .filter(({ isRare = false }) => isRare === wanted)
      .map(({ slot, label, initial }) => ({ label, onAction: () => slot.set(initial) })),
  )
  return (
    <>
      {overrides.map(
        ({ slot, label, field }) =>
          slot.isSet && (
            <div key={label} className="form-line">
              <div className="form-rows grow">{field(slot.kept)}</div>
              <RemoveButton slot={slot} what={label} />
            </div>
          ),
      )}
      {unset.length > 0 && (
        <Menu entries={[...usual, ...(usual.length > 0 && rare.length > 0 ? ['separator' as const] : []), ...rare]}>
          <AddButton slot={unset[0].slot}>{add}</AddButton>
        </Menu>
      )}
    </>
  )
}
