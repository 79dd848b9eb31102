export const evidenceTasks = {}
