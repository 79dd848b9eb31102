/** The page and the named styles, so that a reader can restyle the whole document in Word. Lengths are in twentieths of a point. */
import type { IParagraphStyleOptions, IStylesOptions } from 'docx'
import type { Language, Text } from '../../model/text.ts'

export const colours = { navy: '23406E', grey: '596273', rule: 'D5D9E0', tint: 'EEF2F8', white: 'FFFFFF' }

/** Every system has it or a font of the same widths, so pages break alike everywhere. */
export const FONT = 'Arial'

const MARGIN = 1247
export const A4 = { size: { width: 11906, height: 16838 }, margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN } }
export const TEXT_WIDTH = A4.size.width - 2 * MARGIN

const locales: Text = { fr: 'fr-FR', en: 'en-GB' }

const style = (id: string, options: Omit<IParagraphStyleOptions, 'id'>): IParagraphStyleOptions => ({
  id,
  name: id,
  basedOn: 'Normal',
  quickFormat: true,
  ...options,
})

const headed = (size: number, before: number, after: number): Omit<IParagraphStyleOptions, 'id'> => ({
  run: { size, bold: true, color: colours.navy },
  paragraph: { keepNext: true, spacing: { before, after } },
})

export const stylesIn = (language: Language): IStylesOptions => ({
  default: {
    document: { run: { font: FONT, size: 20, language: { value: locales[language] } } },
    title: headed(40, 0, 60),
    heading1: headed(26, 320, 100),
    heading2: headed(21, 200, 80),
    listParagraph: { paragraph: { spacing: { after: 60 } } },
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    style('Subtitle', { run: { size: 24, color: colours.grey }, paragraph: { spacing: { after: 280 } } }),
    style('Body', { paragraph: { spacing: { after: 120 } } }),
    style('Lead', { basedOn: 'Body', run: { bold: true } }),
    style('Note', { basedOn: 'Body', run: { size: 18, color: colours.grey } }),
    style('Cell', { run: { size: 18 } }),
    style('CellStrong', { basedOn: 'Cell', run: { bold: true } }),
    style('CellHeader', { basedOn: 'CellStrong', run: { color: colours.white } }),
    style('CellLabel', { basedOn: 'Cell', run: { color: colours.grey } }),
    style('CellDetail', { basedOn: 'CellLabel', run: { size: 16 } }),
    style('Gap', { run: { size: 12 } }),
    style('Footer', { run: { size: 16, color: colours.grey } }),
  ],
})
