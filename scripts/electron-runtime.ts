/** Finds an Electron to run, and gives it what it needs on a bare Linux machine. */
import { execFileSync, spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

export const root = dirname(import.meta.dirname)
export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'etalon')
const require = createRequire(import.meta.url)
const isLinux = process.platform === 'linux'

export const hasDisplay = !isLinux || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Chromium refuses to start as root with its sandbox. */
export const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : []

const isInstalled = (program: string): boolean => !spawnSync(program, ['--help'], { stdio: 'ignore' }).error

/** Runs a program in the project's folder. If it fails, so does this script. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) throw error
  if (status !== 0) process.exit(status ?? 1)
}

export const npmRun = (script: string): void => run(process.execPath, [process.env.npm_execpath!, 'run', '--silent', script])

function fromCondaForge(): string {
  console.error('Electron’s own binary could not be downloaded on this machine: using Electron 41.1 from conda-forge.')
  const folder = execFileSync(join(root, 'scripts/electron-runtime'), { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
  return join(folder.trim(), 'electron')
}

function locate(): string {
  const isOwn = process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(dirname(require.resolve('electron')), 'dist'))
  const cache = join(cacheFolder, 'electron-41.1.0')
  if (isLinux && !isOwn && existsSync(cache)) return fromCondaForge()
  try {
    // Downloads the binary on first use.
    return require('electron') as string
  } catch (error) {
    if (isLinux && isInstalled('micromamba')) return fromCondaForge()
    throw error
  }
}

function installPackages(packages: string[]): void {
  if (process.getuid?.() !== 0 || !isInstalled('apt-get')) {
    console.error(`Electron needs these packages, or your system’s equivalents: ${packages.join(' ')}`)
    process.exit(1)
  }
  run('apt-get', ['update', '-qq'])
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages])
}

/** The path of the Electron binary. With no display, `xvfb-run` is there too once this returns. */
export function electronBinary(): string {
  const binary = locate()
  const lacksLibraries = isLinux && execFileSync('ldd', [binary], { encoding: 'utf8' }).includes('not found')
  const packages = [
    ...(lacksLibraries ? ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'] : []),
    ...(hasDisplay || isInstalled('xvfb-run') ? [] : ['xvfb', 'xauth']),
  ]
  if (packages.length > 0) installPackages(packages)
  return binary
}

/** Runs Node on the display, or on a virtual one where there is none. */
export function runOnDisplay(args: string[], env: NodeJS.ProcessEnv): void {
  if (hasDisplay) run(process.execPath, args, { env })
  else run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1600x1000x24', process.execPath, ...args], { env })
}
