import type { Language } from '../../model/text.ts'

export type Copied = string | number | null

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)

/** On one line, and never the start of a formula or of a quoted field. */
function inert(text: string): string {
  const line = text.replace(/[\t\r\n]+/g, ' ')
  return /^\s*[=+\-@"]/.test(line) ? `'${line}` : line
}

/** Both forms that a spreadsheet pastes. The HTML one types each cell, so that the id `0012` keeps its zeros. */
export function forSpreadsheet(rows: Copied[][], language: Language): { text: string; html: string } {
  const written = (cell: Copied): string =>
    typeof cell === 'number' ? String(cell).replace('.', language === 'fr' ? ',' : '.') : inert(cell ?? '')
  const typed = (cell: Copied): string =>
    typeof cell === 'number'
      ? `<td x:num="${cell}" sdval="${cell}">${written(cell)}</td>`
      : `<td style='mso-number-format:"\\@"' sdnum="1033;0;@">${escapeHtml(written(cell))}</td>`
  return {
    text: rows.map((row) => row.map(written).join('\t')).join('\r\n'),
    html: `<table>${rows.map((row) => `<tr>${row.map(typed).join('')}</tr>`).join('')}</table>`,
  }
}

export async function copyForExcel(rows: Copied[][], language: Language): Promise<void> {
  const { text, html } = forSpreadsheet(rows, language)
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text, 'text/html': html })])
}
