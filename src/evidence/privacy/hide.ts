/** Datasets, documents and goldens as an archive holds them. A dataset with nothing to hide is given back itself. */
import { isDeepStrictEqual } from 'node:util'
import { CST, Lexer } from 'yaml'
import { goldenBytes, type Golden, type GoldenRow } from '../../corpus/approvals/golden.ts'
import { printLines } from '../../datasets/json-lines.ts'
import { assemble, columnsOf, layoutOf, type People, type Stored } from '../../datasets/layout.ts'
import type { Adjustment } from '../../model/datasets/dataset.ts'
import { withoutLocalPaths } from '../../reports/local-paths.ts'
import { isValueOf, mapTexts } from '../../reports/safe-text.ts'
import type { Secrets } from './secrets.ts'

const unlessSame = <T>(hidden: T, given: T): T => (isDeepStrictEqual(hidden, given) ? given : hidden)

function hiddenAdjustment({ employee, reason, changes, ...place }: Adjustment, secrets: Secrets): Adjustment {
  return {
    ...place,
    employee: employee && secrets.id(employee),
    reason: secrets.text(reason),
    changes: changes.map(({ field, before, after }) => ({
      field,
      before: isValueOf(field, before) ? before : secrets.cell(before),
      after: field.endsWith('id') ? secrets.id(after) : after,
    })),
  }
}

export function hiddenPeople(people: People, secrets: Secrets): People {
  const { kind, size, rows, sources, notes } = people
  const columns = columnsOf(people)
  const values = columns.map(({ type, field, values: own }): Stored['values'] =>
    type === 'label'
      ? { ...own, labels: own.labels.map((label) => (field === 'new_id' ? secrets.id(label) : secrets.label(label))) }
      : own,
  )
  const texts = {
    ids: secrets.hidesIds ? people.ids.map((id) => secrets.id(id)) : people.ids,
    unreadable: people.unreadable.map((cell) => ({ ...cell, text: secrets.cell(cell.text) })),
    adjustments: people.adjustments.map((adjustment) => hiddenAdjustment(adjustment, secrets)),
  }
  const layout = layoutOf(
    kind,
    columns.map(({ field }) => field),
  )
  return unlessSame({ ...people, ...assemble(kind, { size, rows, sources, notes, ...texts }, layout, values) }, people)
}

/** For a dataset that travels with its file as received. */
export function withoutPathsInReasons(people: People): People {
  const adjustments = people.adjustments.map((each) => ({ ...each, reason: withoutLocalPaths(each.reason) }))
  return unlessSame({ ...people, adjustments }, people)
}

/** Changes each value and comment of a YAML text apart, so that its layout stands even if it does not parse. Signers keep their names. */
export function hiddenYaml(source: string, hide: (text: string) => string): string {
  let [text, previous] = ['', '']
  for (const token of new Lexer().lex(source)) {
    if (token === CST.DOCUMENT || token === CST.FLOW_END || token === CST.SCALAR) continue
    text += previous === 'by' && token !== ':' ? token : hide(token)
    if (/[^\s:]/.test(token)) previous = token
  }
  return text
}

/** `fingerprints` gives that of each dataset in the archive, by the one that it has in the corpus. Null where nothing changes. */
export function hiddenGolden(
  golden: Golden & { state: 'intact' },
  secrets: Secrets,
  fingerprints: Map<string, string>,
): Buffer | null {
  for (const id of golden.ids()) secrets.formerId(id)
  const head = mapTexts(golden.head, (text, key) => {
    if (key === 'employee') return secrets.formerId(text)
    return key === 'reason' ? secrets.text(text) : key === 'fingerprint' ? (fingerprints.get(text) ?? text) : text
  })
  if (!secrets.hidesIds && isDeepStrictEqual(head, golden.head)) return null
  // A row's movements are one text, such as `2026-06-30 transfer new_id=E7`.
  const hideCell = (text: string): string => secrets.id(text).replace(/(?<=new_id=)[^;]+/g, (id) => secrets.formerId(id))
  function* rows(): Generator<GoldenRow> {
    for (const row of golden.rows()) yield mapTexts(row, hideCell)
  }
  return goldenBytes(head, [...printLines(rows(), ',\n')])
}
