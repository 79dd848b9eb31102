import type { ReadingNote } from '../../model/datasets/dataset.ts'
import type { Language } from '../../model/text.ts'

/** One line a file, however many scenarios read it. */
export function readingLines(notes: ReadingNote[], language: Language): string[] {
  const byFile = new Map<string, Set<string>>()
  for (const { file, text } of notes) byFile.set(file, (byFile.get(file) ?? new Set<string>()).add(text[language]))
  return [...byFile].map(([file, texts]) => `${file} — ${[...texts].join(' ')}`)
}
