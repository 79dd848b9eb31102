import { posix } from 'node:path'
import { datasetLimits } from '../../model/datasets/limits.ts'
import { notATable, pastLimit } from '../../messages/datasets/files.ts'
import { detached } from '../cells/cell.ts'
import type { Context } from '../context.ts'
import { numberFormat, readFormats } from './formats.ts'
import { Parts, RichText } from './parts.ts'
import type { Sheet } from './sheet.ts'
import { worksheet, type Workbook } from './worksheet.ts'

interface Relation {
  id: string
  /** The last word of its type: `worksheet`, `styles`, … */
  type: string
  path: string
}

const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true'

export async function workbookSheets(context: Context, bytes: Buffer): Promise<Sheet[]> {
  const parts = await Parts.open(context, bytes)
  const path = pathOf(await relationsOf(parts, ''), 'officeDocument') ?? ''
  if (path === '' || path.endsWith('.bin')) {
    throw context.problem(notATable(path.endsWith('.bin') || parts.has('content.xml') ? 'other_workbook' : 'archive'))
  }
  const relations = await relationsOf(parts, path)
  const listed: { name: string; hidden: boolean; path: string }[] = []
  let from1904 = false
  let recalculates = false
  let root: string | undefined
  await parts.read(path, {
    open(tag, attributes, decode) {
      // The main part may have any name: a text document is told by what it holds.
      if ((root ??= tag) !== 'workbook') throw context.problem(notATable('archive'))
      if (tag === 'workbookPr') from1904 ||= isTrue(attributes().date1904)
      if (tag === 'calcPr') recalculates = isTrue(attributes().fullCalcOnLoad)
      if (tag !== 'sheet') return
      const { name = '', state = 'visible', ...others } = attributes()
      const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1]
      const relation = relations.find((each) => each.id === id)
      if (!relation) throw context.problem(notATable('damaged'))
      if (relation.type === 'worksheet') listed.push({ name: decode(name), hidden: state !== 'visible', path: relation.path })
      if (listed.length > datasetLimits.sheets) throw context.problem(pastLimit('sheets'))
    },
  })
  if (listed.length === 0) throw context.problem(notATable('empty'))

  context.from1904 = from1904
  const [styles, strings] = ['styles', 'sharedStrings'].map((type) => pathOf(relations, type) ?? '')
  const workbook: Workbook = {
    context,
    parts,
    recalculates,
    general: numberFormat('General', from1904),
    formats: parts.has(styles) ? await readFormats(parts, styles, from1904) : [],
    strings: parts.has(strings) ? await readStrings(parts, strings) : [],
  }
  return listed.map((sheet) => worksheet(workbook, sheet))
}

function pathOf(relations: Relation[], type: string): string | undefined {
  return relations.find((relation) => relation.type === type)?.path
}

async function relationsOf(parts: Parts, owner: string): Promise<Relation[]> {
  const folder = posix.dirname(owner)
  const path = posix.join(folder, '_rels', `${posix.basename(owner)}.rels`)
  const relations: Relation[] = []
  if (!parts.has(path)) return relations
  await parts.read(path, {
    open(tag, attributes, decode) {
      if (tag !== 'Relationship') return
      const { Id = '', Type = '', Target = '' } = attributes()
      const target = decode(Target)
      relations.push({
        id: Id,
        type: posix.basename(Type),
        path: target.startsWith('/') ? target.slice(1) : posix.join(folder, target),
      })
    },
  })
  return relations
}

async function readStrings(parts: Parts, path: string): Promise<string[]> {
  const strings: string[] = []
  const rich = new RichText()
  await parts.read(path, {
    open: (tag) => rich.open(tag),
    text: (text) => rich.add(text),
    close: (tag) => (tag === 'si' ? strings.push(detached(rich.take())) : rich.close(tag)),
  })
  return strings
}
