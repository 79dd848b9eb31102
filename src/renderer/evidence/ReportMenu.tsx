import { FileText } from 'lucide-react'
import type { ReactNode } from 'react'
import { documentWords as words } from '../../messages/app/evidence.ts'
import { useAction } from '../core/action.ts'
import { call } from '../core/ipc.ts'
import { useSession } from '../core/session.ts'
import { useWords } from '../core/words.ts'
import { Button } from '../kit/Button.tsx'
import { Menu } from '../kit/Menu.tsx'
import { announceWritten, datedName, pickToSave } from './files.ts'
import { Working } from './Working.tsx'

const formats = ['pdf', 'html', 'junit'] as const

export function ReportMenu({ ofExam }: { ofExam?: boolean }): ReactNode {
  const { t } = useWords()
  const name = useSession().corpus?.name ?? ''
  const saving = useAction(async (options, format: (typeof formats)[number]) => {
    const file = await pickToSave(t(words[format]), datedName(name, t(words.fileStem), format === 'junit' ? 'xml' : format))
    if (!file) return
    await (format === 'pdf'
      ? call('report.pdf', { file: file.token, ofExam }, options)
      : call('report.save', { file: file.token, format, ofExam }, options))
    announceWritten(file)
  })
  return (
    <>
      <Menu entries={formats.map((format) => ({ label: t(words[format]), onAction: () => saving.run(format) }))}>
        <Button icon={FileText}>{t(words.report)}</Button>
      </Menu>
      <Working title={words.writingReport} action={saving} />
    </>
  )
}
