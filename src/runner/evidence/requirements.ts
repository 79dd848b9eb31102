import { readdirSync } from 'node:fs'
import type { Folder } from '../../corpus/files.ts'

/** The list of requirements under its own name, readable or not, and under those that an editor gives it by mistake. */
export const requirementFiles = ({ root }: Folder): string[] =>
  readdirSync(root).filter((name) => /^requirements\.ya?ml(\.txt|\.yaml)?$/i.test(name))
