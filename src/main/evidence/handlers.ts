import { app } from 'electron'
import type { Handlers } from '../../model/ipc/call.ts'
import type { evidenceMainCalls } from '../../model/ipc/evidence.ts'
import { adoptPrivateFolders } from '../../reports/private-folder.ts'
import type { MainContext } from '../context.ts'

app.on('will-quit', adoptPrivateFolders())

export const evidenceMainHandlers: Handlers<typeof evidenceMainCalls, MainContext> = {
  'report.pdf': async ({ file, ofExam }, { window, pathOf, service, signal }) => {
    const [{ printToPdf }, { checkOutput, saveOutput, stopIfAborted }] = await Promise.all([
      import('./pdf.ts'),
      import('../../reports/output.ts'),
    ])
    const output = { path: pathOf(file, 'write'), kind: 'pdf', corpus: window.corpus } as const
    await checkOutput(output)
    const pdf = await printToPdf(await service('report.html', ofExam))
    stopIfAborted(signal)
    await saveOutput(output, pdf)
  },

  'key.make': async ({ file, passphrase }, { window, pathOf }) => {
    const path = pathOf(file, 'write')
    const { fingerprint } = (await import('../../evidence/keys.ts')).makeKey(path, passphrase)
    return { key: window.service.grant(path, 'read'), fingerprint }
  },
}
