import { defineConfig, type BuildEnvironmentOptions } from 'vite'
import { stableShapes } from './scripts/stable-shapes.ts'

/**
 * How everything that runs on Node is bundled, for the command and for the app alike. Chunks lie flat, so that any of them
 * finds `worker.js` beside itself.
 */
export function nodeBundle(
  input: Record<string, string>,
  format: 'es' | 'cjs' = 'es',
): BuildEnvironmentOptions['rolldownOptions'] {
  return {
    input: { ...input, worker: 'src/runner/worker.ts' },
    external: ['better-sqlite3', 'electron'],
    // Constants stay constants, which V8 folds into the loops that use them.
    output: { format, topLevelVar: false, entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
  }
}

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true },
  // CommonJS, as each thread of Node 20 starts sooner without the module loader.
  build: {
    ssr: true,
    target: 'node20.19',
    outDir: 'out/cli',
    minify: true,
    rolldownOptions: nodeBundle({ etalon: 'src/cli/etalon.ts' }, 'cjs'),
  },
  plugins: [
    stableShapes,
    {
      name: 'commonjs-folder',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' })
      },
    },
  ],
})
