import { shellFailures } from '../messages/app/failures.ts'
import { Problem } from '../model/failure.ts'

/** What the user allowed, by picking a path in a dialog or dropping it on the window. */
export interface Grant {
  token: string
  path: string
  use: 'read' | 'write' | 'folder'
}

export class Grants extends Map<string, Grant> {
  /** A file that was picked for reading can never be written through its token. */
  pathOf = (token: string, use: Grant['use']): string => {
    const grant = this.get(token)
    if (grant?.use !== use) throw new Problem(shellFailures.notPicked)
    return grant.path
  }
}
