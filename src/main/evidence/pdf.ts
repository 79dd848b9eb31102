import { BrowserWindow, session, type Session } from 'electron'
import { randomUUID } from 'node:crypto'
import { lockedPreferences, ORIGIN } from '../security.ts'

/** The pages being printed, by address. */
const pages = new Map<string, string>()
let printing: Session | undefined

/** A session in memory that can load those pages and nothing else. */
function printingSession(): Session {
  if (printing) return printing
  printing = session.fromPartition('printing', { cache: false })
  printing.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !pages.has(url) }))
  printing.protocol.handle(
    ORIGIN.split(':')[0],
    ({ url }) => new Response(pages.get(url), { headers: { 'content-type': 'text/html; charset=utf-8' } }),
  )
  return printing
}

/** Prints Etalon's own report in a hidden window that runs no script. */
export async function printToPdf(html: string): Promise<Buffer> {
  const address = `${ORIGIN}/${randomUUID()}.html`
  pages.set(address, html)
  const webPreferences = { ...lockedPreferences, javascript: false, session: printingSession() }
  const page = new BrowserWindow({ show: false, webPreferences })
  try {
    await page.loadURL(address)
    return await page.webContents.printToPDF({
      pageSize: 'A4',
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
  } finally {
    pages.delete(address)
    page.destroy()
  }
}
