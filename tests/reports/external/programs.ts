import { spawnSync } from 'node:child_process'

/** These tests hold Etalon's files against other programs. Continuous integration must have them all. */
export const lacks = (...programs: string[]) =>
  !(process.env.CI && process.platform === 'linux') &&
  programs.some((program) => spawnSync('sh', ['-c', `command -v ${program}`]).status !== 0)
