import { expectWords } from '../../messages/app/editor.ts'
import { formComplaints, takenBy } from '../../messages/app/forms.ts'
import { wordIssue } from '../../messages/issues.ts'
import { documentFolders, issuesOf, safeName, sameName, type DocumentKind, type NamedKind } from '../../model/corpus/authored.ts'
import type { Inventory } from '../../model/corpus/inventory.ts'
import { childOf, listOf, textOf, type Raw } from '../../model/corpus/raw.ts'
import type { Issue, KeyPath } from '../../model/values/issue.ts'
import type { Text } from '../../model/text.ts'
import { mayBePath } from './paths.ts'
import type { Flaw } from './slot.ts'

function flawOf(issue: Issue): Flaw {
  const { code, path } = issue
  const isReference = code === 'required' && path.includes('reference')
  const shown = 'value' in issue ? { ...issue, value: issue.value.trim() } : issue
  return { code, path, text: formComplaints[code] ?? wordIssue(isReference ? { code: 'not_a_reference' } : shown) }
}

/** A row of a form starts with no name, which YAML would accept as a key. */
function blankKeys(raw: Raw, path: KeyPath): Issue[] {
  if (typeof raw === 'string') return []
  return Object.entries(raw).flatMap(([key, item]): Issue[] =>
    key.trim() === ''
      ? [{ code: 'required', path: [...path, key] }]
      : blankKeys(item, [...path, Array.isArray(raw) ? Number(key) : key]),
  )
}

/** The loader takes any text as an assertion's path, and it would then fail at every run. */
function strayPaths(raw: Raw): Flaw[] {
  const cases = listOf(childOf(raw, 'cases')).map((_, index) => ['cases', index, 'expect'])
  return [[], ['expect'], ...cases].flatMap((holder) => {
    const list = [...holder, 'assertions']
    return listOf(list.reduce<Raw | undefined>(childOf, raw)).flatMap((assertion, index) => {
      const path = childOf(assertion, 'path')
      return path && !mayBePath(path)
        ? [{ code: 'stray_path', path: [...list, index, 'path'], text: expectWords.unknownPath }]
        : []
    })
  })
}

/** The issues that a schema found in `raw`, and the names left blank in it. */
export function flawsFrom(issues: Issue[], raw: Raw): Flaw[] {
  const blank = blankKeys(raw, [])
  const places = new Set(blank.map(({ path }) => JSON.stringify(path)))
  return [...issues.filter(({ path }) => !places.has(JSON.stringify(path))), ...blank].map(flawOf)
}

export const flawsOf = (kind: DocumentKind, raw: Raw): Flaw[] => [...flawsFrom(issuesOf(kind, raw), raw), ...strayPaths(raw)]

/** Why a file cannot have that id or name, if another has it. `own` is the file that is being edited. */
export function nameClash(inventory: Inventory, kind: NamedKind, name: string, own?: string): Text | undefined {
  const { manifests, oracles, bases, plans } = inventory
  const twin =
    kind === 'scenario' || kind === 'oracle'
      ? (kind === 'oracle' ? oracles : manifests).find(({ id, file }) => file !== own && sameName(id, name))
      : [...bases, ...plans].find(({ file }) => sameName(file, `${documentFolders[kind]}/${safeName(name)}.yaml`))
  return twin && takenBy(twin.file)
}

export const placeId = (path: KeyPath): string => JSON.stringify(path)

/** Brings the field nearest to a place into sight, and gives it the keyboard. */
export function goTo(path: KeyPath): void {
  const places = new Map([...document.querySelectorAll<HTMLElement>('[data-place]')].map((each) => [each.dataset.place, each]))
  const nearest = path.map((_, cut) => places.get(placeId(path.slice(0, path.length - cut)))).find(Boolean)
  nearest?.scrollIntoView({ block: 'center' })
  const controls = ['[aria-invalid=true]:is(input, textarea)', 'input:not([tabindex="-1"]), textarea, button']
  controls
    .map((selector) => nearest?.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus({ preventScroll: true })
}

/** A scenario's or an oracle's id must be its own. */
export function takenId(inventory: Inventory, kind: NamedKind, raw: Raw, file: string): Flaw[] {
  const text = nameClash(inventory, kind, textOf(childOf(raw, 'id')), file)
  return text ? [{ code: 'taken', path: ['id'], text }] : []
}
