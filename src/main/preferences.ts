import { app, nativeTheme } from 'electron'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { writeWholeSync } from '../corpus/whole-file.ts'
import { failuresOf } from '../messages/failures.ts'
import type { Failure } from '../model/failure.ts'
import { themes } from '../model/ipc/shell.ts'
import { languages, type Language, type Text } from '../model/text.ts'

// A value that cannot be read falls back alone, so that one bad key loses no other.
const schema = z.object({
  language: z.catch(z.nullable(z.enum(languages)), null),
  theme: z.catch(z.enum(themes), 'system'),
  signer: z.catch(z.string(), ''),
  /** The corpus to open at the next launch. */
  corpus: z.catch(z.nullable(z.string()), null),
  recent: z.catch(z.array(z.object({ name: z.string(), root: z.string() })), []),
  /** Where the last dialog ended. */
  folder: z.catch(z.nullable(z.string()), null),
  window: z.catch(
    z.nullable(z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })),
    null,
  ),
})

type Preferences = z.infer<typeof schema>

const path = (): string => join(app.getPath('userData'), 'preferences.json')
let current: Preferences | undefined
let listener: ((changed: Partial<Preferences>, failure?: Failure) => void) | undefined

function load(): Preferences {
  try {
    return schema.parse(JSON.parse(readFileSync(path(), 'utf8')))
  } catch {
    return schema.parse({})
  }
}

export const preferences = (): Preferences => (current ??= load())

export function prefer(changed: Partial<Preferences>): void {
  current = { ...preferences(), ...changed }
  let failure: Failure | undefined
  try {
    mkdirSync(app.getPath('userData'), { recursive: true })
    writeWholeSync(path(), JSON.stringify(current, null, 2))
  } catch (error) {
    // A full disk must not stop the work: the choice still holds until the app closes.
    failure = failuresOf(error, path())[0]
  }
  listener?.(changed, failure)
}

export function onPreferences(changed: NonNullable<typeof listener>): void {
  listener = changed
}

export const language = (): Language => preferences().language ?? (app.getLocale().startsWith('fr') ? 'fr' : 'en')

export const say = (text: Text): string => text[language()]

export function applyTheme(): void {
  nativeTheme.themeSource = preferences().theme
}
