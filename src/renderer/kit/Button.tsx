import './Button.css'
import { LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { navigate } from '../core/router.ts'
import type { Route } from '../core/routes.ts'

export interface ButtonProps extends Omit<Aria.ButtonProps, 'children' | 'className'> {
  /** At most one `primary` on a screen. */
  variant?: 'primary' | 'plain' | 'quiet' | 'danger'
  icon?: LucideIcon
  children?: ReactNode
}

export function Button({ variant = 'plain', icon: Icon, children, ...props }: ButtonProps): ReactNode {
  return (
    <Aria.Button {...props} className={`button ${variant}${children ? '' : ' square'}`}>
      {props.isPending ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </Aria.Button>
  )
}

export function IconButton({ label, ...props }: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Aria.TooltipTrigger delay={500}>
      <Button variant="quiet" aria-label={label} {...props} />
      <Aria.Tooltip className="tooltip" offset={6}>
        {label}
      </Aria.Tooltip>
    </Aria.TooltipTrigger>
  )
}

export function Link({ to, children }: { to: Route; children: ReactNode }): ReactNode {
  return (
    <Aria.Link className="link" onPress={() => void navigate(to)}>
      {children}
    </Aria.Link>
  )
}
