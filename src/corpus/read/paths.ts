/** A path written in a corpus leads to the same file on Windows, macOS and Linux. */
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'

const isWindows = process.platform === 'win32'

/** Links resolved. The system's own call fails on some of Windows' mapped and virtual drives, where Node's walk does not. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EISDIR') throw error
    return realpathSync(path)
  }
}

export const deviceName = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** As in Cygwin and WSL, a character that Windows forbids is moved this far, into Unicode's private area. */
const PRIVATE_AREA = 0xf000
const hidden = (character: string): string => String.fromCharCode(character.charCodeAt(0) + PRIVATE_AREA)
const revealed = (name: string): string =>
  name.replace(/[\uf001-\uf07f]/g, (character) => String.fromCharCode(character.charCodeAt(0) - PRIVATE_AREA))

/** A name that Windows takes for an ordinary file's. */
export function windowsName(name: string): string {
  if (name === '.' || name === '..') return name
  const allowed = name.replace(/[\\:<>"|?*]|[^ -\uffff]|[. ]$/g, hidden)
  return deviceName.test(allowed) ? hidden(allowed) + allowed.slice(1) : allowed
}

/** Where a path with `/` is written under a folder, on this system. */
export const placeIn = (folder: string, path: string): string =>
  join(folder, isWindows ? path.split('/').map(windowsName).join('/') : path)

/** The name that a corpus knows a file of this disk by. */
export const knownName = (name: string): string => (isWindows && windowsName(revealed(name)) === name ? revealed(name) : name)

/** The same for all the spellings that one system or another takes for the same path. */
export const pathKey = (path: string): string => revealed(path).normalize().toLowerCase()

interface Listing {
  modified: number
  /** By `pathKey`. */
  names: Map<string, string>
  /** The keys that several names share. */
  twins: string[]
}

/** Each dataset's settings are looked for and mostly absent, so listings are kept, but briefly: a share may not date its changes. */
const LISTINGS_KEPT_MS = 1000
let listings = { since: 0, byFolder: new Map<string, Listing>() }

function listingOf(folder: string): Listing | null {
  if (performance.now() - listings.since > LISTINGS_KEPT_MS) listings = { since: performance.now(), byFolder: new Map() }
  try {
    const modified = statSync(folder).mtimeMs
    const kept = listings.byFolder.get(folder)
    if (kept?.modified === modified) return kept
    const listing: Listing = { modified, names: new Map(), twins: [] }
    for (const name of readdirSync(folder)) {
      const key = pathKey(name)
      if (listing.names.has(key)) listing.twins.push(key)
      listing.names.set(key, name)
    }
    listings.byFolder.set(folder, listing)
    return listing
  } catch {
    // Whoever reads or writes there meets the same error, and words it.
    return null
  }
}

/** What a folder holds, by `pathKey`. */
export const namesIn = (folder: string): Map<string, string> => listingOf(folder)?.names ?? new Map()

/**
 * The entry of a folder that a name stands for, whatever its case and however its accents are encoded.
 * Where the folder tells `a.csv` from `A.csv`, only the exact name will do, for them and for the settings named after them.
 */
export function entryNamed(folder: string, name: string): string {
  if (existsSync(join(folder, name))) return name
  const [listing, key] = [listingOf(folder), pathKey(name)]
  return !listing || listing.twins.some((twin) => key.startsWith(twin)) ? name : (listing.names.get(key) ?? name)
}
