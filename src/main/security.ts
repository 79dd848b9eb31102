/** The page comes from the app's own files and reaches nothing else: no network, no navigation, no other window. */
import { app, protocol, session, type WebPreferences } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'

const SCHEME = 'etalon'
export const ORIGIN = `${SCHEME}://app`

const pages = join(import.meta.dirname, '../renderer')

const contentTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}

// The text editor and the charts write style rules of their own. With no address allowed, a rule can carry nothing out.
const contentPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

export const lockedPreferences: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
  devTools: !app.isPackaged,
}

/** Must be called before Electron is ready. */
export function prepareSecurity(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } }])
  // For what Chromium would ask on its own, outside any page.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')

  app.on('session-created', (created) => {
    // `spellcheck: false` alone does not stop the download of dictionaries.
    created.setSpellCheckerLanguages([])
    created.setPermissionCheckHandler((_, permission) => permission === 'clipboard-sanitized-write')
    created.setPermissionRequestHandler((_, permission, answer) => answer(permission === 'clipboard-sanitized-write'))
    created.on('will-download', (event) => event.preventDefault())
  })
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  })
}

async function servePage({ url }: Request): Promise<Response> {
  const { pathname } = new URL(url)
  const type = contentTypes[extname(pathname)]
  const isOurs = type && /^\/(assets\/)?\w[\w.-]*$/.test(pathname)
  const body = isOurs ? await readFile(join(pages, pathname)).catch(() => null) : null
  if (!body) return new Response(null, { status: 404 })
  return new Response(body, { headers: { 'content-type': type, 'content-security-policy': contentPolicy } })
}

export function lockDown(): void {
  protocol.handle(SCHEME, servePage)
  session.defaultSession.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !url.startsWith(`${ORIGIN}/`) && !url.startsWith('devtools:') })
  })
}
