import type { Hash } from 'node:crypto'

/** `node:crypto` is loaded on first use: it slows a thread's start, and scenarios with only assertions hash nothing. */
export const newSha256 = (): Hash => process.getBuiltinModule('node:crypto').createHash('sha256')
