import { memo, type ComponentType } from 'react'
import { childOf, listOf, mapOf, pick, textOf, without, type Raw, type RawMap } from '../../model/corpus/raw.ts'
import type { KeyPath } from '../../model/values/issue.ts'
import type { Text } from '../../model/text.ts'

export type Held = Raw | undefined
type Change = (old: Held) => Held

/** Something that stands in the way of saving. */
export interface Flaw {
  code: string
  path: KeyPath
  text: Text
}

interface SlotParts {
  value: Held
  path: KeyPath
  /** Those at this path or below it. */
  flaws: Flaw[]
  /** True once saving was tried, so that what is still empty is pointed out too. */
  isTried: boolean
  isLocked: boolean
  update(change: Change): void
}

function withChild(holder: Held, key: string | number, child: Held): Raw {
  if (typeof key === 'number') return listOf(holder).toSpliced(key, 1, ...(child === undefined ? [] : [child]))
  return child === undefined ? without(holder, key) : { ...mapOf(holder), [key]: child }
}

/** One place in the file being edited. A field changes its own place alone, so keys that no field shows are never lost. */
export class Slot {
  readonly value: Held
  readonly path: KeyPath
  readonly flaws: Flaw[]
  readonly isTried: boolean
  readonly isLocked: boolean
  readonly update: (change: Change) => void

  constructor({ value, path, flaws, isTried, isLocked, update }: SlotParts) {
    this.value = value
    this.path = path
    this.flaws = flaws
    this.isTried = isTried
    this.isLocked = isLocked
    this.update = update
  }

  get text(): string {
    return textOf(this.value)
  }

  get map(): RawMap {
    return mapOf(this.value)
  }

  get list(): Raw[] {
    return listOf(this.value)
  }

  get isSet(): boolean {
    return this.value !== undefined
  }

  /** `undefined` removes the key or the item. */
  set = (value: Held): void => this.update(() => value)

  append(item: Raw): void {
    this.update((old) => [...listOf(old), item])
  }

  at(key: string | number): Slot {
    return new Slot({
      ...this,
      value: childOf(this.value, key),
      path: [...this.path, key],
      flaws: this.flaws.filter(({ path }) => path[this.path.length] === key),
      update: (change) => this.update((holder) => withChild(holder, key, change(childOf(holder, key)))),
    })
  }

  /** The same place, seen in another form. */
  through(write: Change, read: Change = (value) => value): Slot {
    return new Slot({ ...this, value: read(this.value), update: (change) => this.update((old) => write(change(read(old)))) })
  }

  /** Some keys of a map, which can be replaced together while the others stay. */
  only(...keys: string[]): Slot {
    const update = (change: Change): void =>
      this.update((old) => ({ ...without(old, ...keys), ...mapOf(change(pick(old, ...keys))) }))
    return new Slot({ ...this, value: pick(this.value, ...keys), update })
  }

  /** A list or a map that goes once it is empty. */
  get optional(): Slot {
    return this.through((value) => (typeof value === 'object' && Object.keys(value).length === 0 ? undefined : value))
  }

  /** A text that stays once it is empty, as its row would otherwise go while it is being typed in. */
  get kept(): Slot {
    return this.through((value) => value ?? '')
  }
}

function sameProp(a: unknown, b: unknown): boolean {
  if (!(a instanceof Slot && b instanceof Slot)) return a === b
  const state = ({ path, flaws, isTried, isLocked }: Slot): string => JSON.stringify([path, flaws, isTried, isLocked])
  return a.value === b.value && state(a) === state(b)
}

/** For a costly part of a form: it is drawn again only when its own place changes. */
export function steady<Props extends object>(component: ComponentType<Props>): ComponentType<Props> {
  return memo(component, (a, b) => Object.entries(a).every(([key, value]) => sameProp(value, b[key as keyof Props])))
}
