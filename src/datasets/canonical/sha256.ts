import type { Hash } from 'node:crypto'

/** `node:crypto` takes a twentieth of an everyday run to load, and such a run hashes nothing. */
export const newSha256 = (): Hash => process.getBuiltinModule('node:crypto').createHash('sha256')
