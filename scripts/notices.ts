/** The licences of other people's work, from what the bundler really put in a package. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const NOTICES = 'THIRD-PARTY-NOTICES.txt'

/** As Vite's `build.license` lists it. */
interface Work {
  name: string
  version: string
  identifier?: string
  text?: string
}

const preamble = `Etalon contient les logiciels et les polices ci-dessous, chacun sous sa propre licence.
Etalon contains the software and fonts below, each under its own licence.`

/** The value of `build.license` for each bundle. */
export const LICENCES = { fileName: 'licences.json' }

/** Takes away the list that a bundle left in its folder. */
export function bundledIn(folder: string): Work[] {
  const file = join(folder, LICENCES.fileName)
  const works = JSON.parse(readFileSync(file, 'utf8')) as Work[]
  rmSync(file)
  return works
}

/** A package that ships beside the bundles. */
export function shippedWhole(name: string): Work {
  const read = (file: string): string => readFileSync(join('node_modules', name, file), 'utf8').trim()
  const { version, license } = JSON.parse(read('package.json')) as { version: string; license: string }
  return { name, version, identifier: license, text: read('LICENSE') }
}

function noticeOf({ name, version, identifier, text }: Work): string {
  if (!identifier && !text) throw new Error(`${name} ${version} states no licence, so it cannot be shipped.`)
  const terms = text ?? `Its package names this licence and holds no copy of it: https://spdx.org/licenses/${identifier}.html`
  return `${name} ${version}${identifier ? ` (${identifier})` : ''}\n\n${terms}`
}

export function writeNotices(folder: string, works: Work[]): void {
  const notices = [...new Set(works.map(noticeOf))].toSorted()
  writeFileSync(join(folder, NOTICES), `${[preamble, ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`)
}
