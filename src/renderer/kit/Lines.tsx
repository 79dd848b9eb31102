import type { ReactNode } from 'react'

/** Lines of text, one under the other. Leading spaces set a line back, and so does wrapping. */
export function Lines({ lines }: { lines: string[] }): ReactNode {
  return (
    <div>
      {lines.map((line, index) => (
        <div key={index} style={{ paddingLeft: `${1 + line.search(/\S/) * 0.4}em`, textIndent: '-1em' }}>
          {line}
        </div>
      ))}
    </div>
  )
}
