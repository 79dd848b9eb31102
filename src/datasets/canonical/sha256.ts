import type { Hash } from 'node:crypto'
import { createRequire } from 'node:module'

/** `node:crypto` is loaded on first use: it slows a thread's start, and scenarios with only assertions hash nothing. */
export const newSha256 = (): Hash => createRequire(import.meta.url)('node:crypto').createHash('sha256')
