/** Calls of the Coverage and Evidence screens and of the exports, served by the utility process. */
export const evidenceCalls = {}

/** Those that need Electron itself, served by the main process. */
export const evidenceMainCalls = {}
