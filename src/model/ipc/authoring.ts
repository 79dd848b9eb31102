/** Calls of the Editor, Assumptions and Datasets screens, served by the utility process. */
export const authoringCalls = {}
