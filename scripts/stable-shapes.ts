/**
 * On Node 20, an object that starts with a spread and goes on, such as `{ ...defaults, input }`, gets a hidden class of its own
 * each time it is made, and all code that reads it stays slow. js-yaml keeps its state in one, and takes twice as long for it.
 * A leading `...null` adds nothing to the object, and has V8 build it the ordinary way.
 */
import { parseSync, Visitor, type Plugin } from 'vite'

export function withStableShapes(code: string): string {
  const starts: number[] = []
  new Visitor({
    ObjectExpression({ properties }) {
      if (properties.length > 1 && properties[0].type === 'SpreadElement') starts.push(properties[0].start)
    },
  }).visit(parseSync('chunk.js', code).program)
  return [0, ...starts].map((from, rank) => code.slice(from, starts[rank])).join('...null,')
}

/** Comes after the minifier, which would take the `...null` out. */
export const stableShapes: Plugin = {
  name: 'stable-shapes',
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) if (chunk.type === 'chunk') chunk.code = withStableShapes(chunk.code)
  },
}
