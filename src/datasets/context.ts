import { isExtra, type DateOrder, type ExtraField, type ReadingNote } from '../model/datasets/dataset.ts'
import { Problem, type Failure } from '../model/failure.ts'
import type { Choice, Question } from '../model/datasets/preview.ts'
import type { DatasetSettings } from '../model/datasets/settings.ts'
import type { Text } from '../model/text.ts'
import { idleSetting, removeSetting, settledBy, type Wording } from '../messages/datasets/files.ts'

export interface DatasetFile {
  path: string
  bytes: Uint8Array
  settings: DatasetSettings
  /** The corpus's, for files that do not show their own. */
  dateOrder?: DateOrder
}

/** A problem that a setting would mend. */
export class Unsettled extends Problem {
  readonly question: Question

  constructor(failure: Failure, question: Question) {
    super(failure)
    this.question = question
  }
}

/** One reading of one file: what it is told, what it decides, and how it gives up. */
export class Context {
  readonly path: string
  readonly settings: DatasetSettings
  readonly corpusDateOrder: DateOrder | undefined
  /** The optional columns that are asked for. */
  readonly extra: ExtraField[]
  readonly notes: ReadingNote[] = []
  /** Whether the file is a workbook that counts days from 1904. */
  from1904 = false
  /** Whether the file holds a table of another kind too, which some of its settings may be for. */
  isShared = false

  constructor(file: Omit<DatasetFile, 'bytes'>, extra: ExtraField[] = []) {
    this.extra = extra
    this.path = file.path
    this.settings = file.settings
    this.corpusDateOrder = file.dateOrder
  }

  /** What the header or the settings say of such a field is for another scenario. */
  isUnasked(field: string): boolean {
    return isExtra(field) && !this.extra.includes(field)
  }

  note({ code, text }: Wording): void {
    this.notes.push({ code, file: this.path, text })
  }

  problem({ code, text }: Wording, row?: number): Problem {
    return new Problem(this.failure(code, text, row))
  }

  /** A problem whose message goes on to say which setting settles it, quoting the first choices unless given an `example`. */
  question(
    { code, text }: Wording,
    key: keyof DatasetSettings,
    choices: Choice[],
    row?: number,
    example?: object,
    entry?: Question['entry'],
  ): Problem {
    const examples = (example ? [example] : choices.slice(0, 2).map((choice) => choice.patch)).map((each) =>
      Object.keys(each).length > 1 ? asYamlValue(each) : asYaml(each),
    )
    return new Unsettled(this.failure(code, settledBy(text, this.path, key, examples), row), {
      key,
      text,
      choices,
      ...(entry && { entry }),
    })
  }

  /** A setting, or one `entry` of it, that has nothing to apply to. Whoever wrote it believes that it does something. `rest` is the setting without it. */
  refuseIdle(key: keyof DatasetSettings, entry?: string, rest?: object): void {
    if (this.isShared) return
    const { code, text } = idleSetting(key, entry)
    const choices = [{ label: removeSetting, patch: { [key]: rest && Object.keys(rest).length > 0 ? rest : undefined } }]
    throw new Unsettled(this.failure(code, text), { key, text, choices })
  }

  private failure(code: string, text: Text, row?: number): Failure {
    return { code, text, file: this.path, ...(row === undefined ? {} : { line: row }) }
  }
}

/** Settings on one line, as a user would type them. */
function asYaml(settings: object): string {
  return Object.entries(settings)
    .map(([key, value]) => `${asYamlValue(key)}: ${asYamlValue(value)}`)
    .join(', ')
}

function asYamlValue(value: unknown): string {
  if (Array.isArray(value)) return value.length === 1 ? asYamlValue(value[0]) : `[${value.map(asYamlValue).join(', ')}]`
  if (typeof value === 'object' && value) return `{${asYaml(value)}}`
  return /^[\p{L}\p{N}][\p{L}\p{N}_ ’-]*$/u.test(String(value)) ? String(value) : JSON.stringify(value)
}
