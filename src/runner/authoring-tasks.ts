export const authoringTasks = {}
