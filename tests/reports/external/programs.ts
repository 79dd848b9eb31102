import { spawnSync } from 'node:child_process'

/** These tests hold Etalon's files against other programs. With `ETALON_ALL_TESTS` set, none may be missing. */
export const lacks = (...programs: string[]) =>
  !process.env.ETALON_ALL_TESTS && programs.some((program) => spawnSync('sh', ['-c', `command -v ${program}`]).status !== 0)
