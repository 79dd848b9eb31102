import type { ReactNode } from 'react'

/** An E drawn as a graduated rule. */
export function Logo({ size = 22 }: { size?: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden>
      <rect width="32" height="32" rx="8" fill="var(--accent-solid)" />
      <path
        d="M23 8.5H10v15h13M10 16h9.5"
        fill="none"
        stroke="#fff"
        strokeWidth="2.6"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <path d="M10 12.25h4.5M10 19.75h4.5" stroke="#fff" strokeWidth="1.3" strokeLinecap="round" />
    </svg>
  )
}
