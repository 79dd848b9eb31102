/** The label beside each answer of an exam, by which it is found wherever it has been moved: `Q12.3-5f0c2a9e-07b1d44c3a`. */
import { sha256 } from '../../../corpus/hash.ts'

export interface Label {
  question: number
  /** Of the figure in its question, from 0. */
  rank: number
  scenario: string
  digest: string
}

/** An id may hint at the answer, so a label holds only its hash. */
export const scenarioKey = (id: string): string => sha256(id.toLowerCase()).slice(0, 8)

export const writeLabel = ({ question, rank, scenario, digest }: Label): string =>
  `Q${question}.${rank + 1}-${scenario}-${digest}`

export function readLabel(text: string): Label | null {
  const parts = /^Q(\d{1,6})\.(\d{1,6})-([0-9a-f]{8})-([0-9a-f]{10})$/.exec(text)
  return parts && { question: Number(parts[1]), rank: Number(parts[2]) - 1, scenario: parts[3], digest: parts[4] }
}
