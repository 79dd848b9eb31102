/** Rows that stand under a heading, such as `Sortis`, and the settings' `blocks`, which says whether they are read. */
import * as say from '../../messages/datasets/unread.ts'
import { fold } from '../../model/text.ts'
import { stamp } from '../people/strays.ts'
import { inService, type Inquiry } from './inquiry.ts'
import { headsLeavers } from './vocabulary.ts'

interface Block {
  /** The heading or, where there is none, the first cell in which a repeated header departs from the header. */
  name: string
  /** The index of that row, and the one past the block's last. */
  from: number
  to: number
  isDoubtful: boolean
}

/** `texts` holds the cells of rows of words, by index. A block runs to the next heading, over the top and foot of any page. */
function blocksOf({ columns, table, matcher }: Inquiry, texts: Map<number, string[]>): Block[] {
  const blocks: Block[] = []
  for (const [index, cells] of texts) {
    if (!columns.dropped[index]) continue
    const isHeader = cells.filter((text) => text !== '' && matcher.knows(text)).length > 1
    const isNew = (text: string, position: number): boolean =>
      fold(text) !== fold(table.headers[position] ?? '') && !columns.read.some((column) => column.position === position)
    const name = cells.find((text, position) => /\p{L}/u.test(text) && (!isHeader || isNew(text, position)))
    if (name === undefined || (!isHeader && (stamp.test(fold(name)) || /^page\b/i.test(name)))) continue
    const isDoubtful =
      !/^(?:sous.?|sub.?)?tota/i.test(name) && cells.some((text, at) => (!isHeader || isNew(text, at)) && headsLeavers(text))
    const last = blocks.at(-1)
    // Several rows may head one block, which goes by the first of them that tells.
    const isSame = last && columns.dropped.subarray(last.from, index).every(Boolean)
    if (isSame && last.isDoubtful && (isHeader || !isDoubtful) && (isHeader || index === last.from + 1)) continue
    if (isHeader && !isDoubtful) continue
    if (last) last.to = index
    blocks.push({ name, from: index, to: columns.size, isDoubtful })
  }
  return blocks
}

/** Leaves out the blocks that the settings skip, and asks about those of leavers who have no exit date. */
export function settleBlocks(inquiry: Inquiry, texts: Map<number, string[]>): void {
  const { context, columns, matcher } = inquiry
  const { blocks: settled = {} } = context.settings
  const blocks = blocksOf(inquiry, texts)
  const nameOf = ({ name }: Block): string | undefined => Object.keys(settled).find((each) => fold(each) === fold(name))
  for (const name of Object.keys(settled)) {
    const { [name]: _, ...others } = settled
    if (!blocks.some((block) => nameOf(block) === name)) context.refuseIdle('blocks', name, others)
  }
  for (const block of blocks) {
    const answer = settled[nameOf(block) ?? '']
    const isAsked = block.isDoubtful && !answer && matcher.shape.kind === 'census'
    if (!isAsked && answer !== 'skip') continue
    const indexes = Array.from({ length: block.to - block.from }, (_, offset) => block.from + offset).filter(
      (index) => !columns.dropped[index],
    )
    const [row, rows] = [columns.rows[block.from], indexes.map((index) => columns.rows[index])]
    if (answer === 'skip') {
      columns.dropped.fill(1, block.from, block.to)
      context.note(say.skippedNote(row, rows))
    } else if (indexes.some(inService(inquiry))) {
      const choices = (['skip', 'read'] as const).map((each) => ({
        label: say.blockChoice(each, block.name),
        patch: { blocks: { ...settled, [block.name]: each } },
      }))
      throw context.question(say.blockOfLeavers(row, rows), 'blocks', choices, row, { blocks: { '…': 'skip' } })
    }
  }
}
