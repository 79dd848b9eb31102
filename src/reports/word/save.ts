import { saveOutput, type Output } from '../output.ts'
import type { WordDocument } from './blocks.ts'

/** The library is large, and is loaded only here. */
export async function saveDocument(output: Omit<Output, 'kind'>, document: WordDocument): Promise<void> {
  const { packed } = await import('./pack.ts')
  await saveOutput({ ...output, kind: 'docx' }, await packed(document))
}
