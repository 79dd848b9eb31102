import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { StatusIcon } from '../kit/Tag.tsx'

interface WelcomeActionProps {
  icon: LucideIcon
  title: string
  description: string
  isPending?: boolean
  onPress(): unknown
}

export function WelcomeAction({ icon: Icon, title, description, isPending, onPress }: WelcomeActionProps): ReactNode {
  return (
    <Aria.Button className="welcome-action" isPending={isPending} onPress={() => void onPress()}>
      <span className="welcome-icon">{isPending ? <StatusIcon state="running" isDecorative /> : <Icon />}</span>
      <span>
        <strong>{title}</strong>
        <span className="muted">{description}</span>
      </span>
    </Aria.Button>
  )
}
