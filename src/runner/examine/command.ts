/** Runs a command of the user's through the system's shell, within limits, and leaves none of its processes behind. */
import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { join } from 'node:path'

const isWindows = process.platform === 'win32'
const MOST_ERROR_BYTES = 8 * 2 ** 20
const KEPT_ERROR_BYTES = 2000
/** How long the pipes are read once the command has ended, should a process out of reach still hold them. */
const DRAIN_MS = 2000

export interface Limits {
  seconds: number
  outputBytes: number
  signal?: AbortSignal
}

export interface Ran {
  /** Why it was stopped, if it was. */
  stopped?: 'timeout' | 'cancelled' | { flooded: 'stdout' | 'stderr'; bytes: number }
  /** The exit status, or the signal or system error that ended it. */
  status: number | string
  output: Buffer
  /** The end of its standard error. */
  errors: Buffer
}

/** A process and all under it. Some start a group of their own, as `timeout` does. */
function familyOf(pid: number): number[] {
  const listed = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? ''
  const pairs = listed.split('\n').map((line) => line.trim().split(/\s+/).map(Number))
  const family = new Set([pid])
  for (const member of family) for (const [child, parent] of pairs) if (parent === member) family.add(child)
  return [...family]
}

function killAll({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined) return
  const isRunning = exitCode === null && signalCode === null
  if (isWindows) {
    // By its full path, since Windows looks in the current folder first, and that may be someone else's corpus.
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    if (isRunning) spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true })
    return
  }
  for (const leader of isRunning ? familyOf(pid) : []) kill(leader)
  kill(-pid)
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL')
  } catch {
    // It has ended already.
  }
}

export function runCommand(command: string, input: string, { seconds, outputBytes, signal }: Limits): Promise<Ran> {
  const child = spawn(command, { shell: true, detached: !isWindows, windowsHide: true })
  const chunks: Buffer[] = []
  let errors = Buffer.alloc(0)
  let stopped: Ran['stopped']
  const release = (): void => [child.stdin, child.stdout, child.stderr].forEach((pipe) => pipe.destroy())
  const stop = (why: Ran['stopped']): void => {
    if (stopped) return
    stopped = why
    killAll(child)
    child.kill('SIGKILL')
    release()
  }
  const read = (pipe: 'stdout' | 'stderr', bytes: number, take: (chunk: Buffer) => void): void => {
    let size = 0
    child[pipe].on('data', (chunk: Buffer) => ((size += chunk.length) > bytes ? stop({ flooded: pipe, bytes }) : take(chunk)))
  }
  read('stdout', outputBytes, (chunk) => chunks.push(chunk))
  read('stderr', MOST_ERROR_BYTES, (chunk) => (errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES)))
  // A program may answer without reading its input.
  child.stdin.on('error', () => {}).end(input)

  const cancel = (): void => stop('cancelled')
  let timer = setTimeout(stop, seconds * 1000, 'timeout')
  signal?.addEventListener('abort', cancel)
  process.once('exit', cancel)
  child.once('exit', () => {
    clearTimeout(timer)
    killAll(child)
    timer = setTimeout(release, DRAIN_MS)
  })
  return new Promise((resolve) => {
    const end = (status: Ran['status']): void => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', cancel)
      process.off('exit', cancel)
      resolve({ stopped, status, output: Buffer.concat(stopped ? [] : chunks), errors })
    }
    child.on('error', (error: NodeJS.ErrnoException) => end(error.code ?? error.message))
    child.once('close', (code, name) => end(code ?? name!))
  })
}
