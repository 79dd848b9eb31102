import './evidence.css'
import { Copy } from 'lucide-react'
import type { ReactNode } from 'react'
import { exportWords as words } from '../../messages/app/evidence.ts'
import type { Text } from '../../model/text.ts'
import { useAction } from '../core/action.ts'
import { useWords } from '../core/words.ts'
import { IconButton } from '../kit/Button.tsx'
import { toast } from '../kit/Toasts.tsx'

export function Digest({ name, value }: { name: Text; value: string }): ReactNode {
  const { t } = useWords()
  const copy = useAction(async () => {
    await navigator.clipboard.writeText(value)
    toast(words.copied)
  })
  return (
    <div className="row wrap">
      <span className="muted">{t(name)}</span>
      <code className="digest">{value}</code>
      <IconButton icon={Copy} label={`${t(words.copy)} · ${t(name)}`} onPress={() => void copy.run()} />
    </div>
  )
}
