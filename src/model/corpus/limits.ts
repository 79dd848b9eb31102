/** Limits on the YAML files of a corpus. Input past one is refused before it is worked on. */
export const manifestLimits = { bytes: 4 * 2 ** 20, depth: 24, aliases: 200, nodes: 500_000, cases: 1000, timeoutSeconds: 86_400 }

/** The format of the corpora and goldens that this version writes, and the newest that it reads. */
export const FORMAT = 1
