import { defineConfig, type BuildEnvironmentOptions } from 'vite'

/**
 * How everything that runs on Node is bundled, for the command and for the app alike. Chunks lie flat, so that any of them
 * finds `worker.js` beside itself. Only modules that load files of their own stay outside the bundle.
 */
export function nodeBundle(input: Record<string, string>): BuildEnvironmentOptions['rolldownOptions'] {
  return {
    input: { ...input, worker: 'src/runner/worker.ts' },
    external: ['piscina', 'better-sqlite3', 'electron'],
    output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
  }
}

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true },
  build: { ssr: true, target: 'node20.19', outDir: 'out/cli', rolldownOptions: nodeBundle({ etalon: 'src/cli/etalon.ts' }) },
})
