import type { ReactNode } from 'react'

/** Lines of text, one under the other. Leading spaces set a line back. */
export function Lines({ lines }: { lines: string[] }): ReactNode {
  return (
    <div>
      {lines.map((line, index) => (
        <div key={index} style={{ paddingLeft: `${line.search(/\S/) * 0.4}em` }}>
          {line}
        </div>
      ))}
    </div>
  )
}
