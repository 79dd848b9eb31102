import { defineConfig, type BuildEnvironmentOptions, type EnvironmentOptions } from 'vite'
import { bundledIn, LICENCES, writeNotices } from './scripts/notices.ts'

const OUT = 'out/cli'

export const THREADS = { worker: 'src/worker.ts', helper: 'src/helper.ts' }

/**
 * How everything that runs on Node is bundled, for the command and for the app alike. Chunks lie flat, so that any of them
 * finds `worker.js` and `helper.js` beside itself.
 */
export function nodeBundle(
  input: Record<string, string>,
  format: 'es' | 'cjs' = 'es',
): BuildEnvironmentOptions['rolldownOptions'] {
  return {
    input,
    // The workbook library's reader, which Etalon never calls, names an S3 client that is not installed.
    external: ['better-sqlite3', 'electron', '@aws-sdk/client-s3'],
    preserveEntrySignatures: false,
    // Constants stay constants, which V8 folds into the loops that use them.
    output: { format, topLevelVar: false, entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
  }
}

/** CommonJS, as each thread of Node 20 starts sooner without the module loader. */
function program(input: Record<string, string>, emptyOutDir: boolean): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true },
    build: { emptyOutDir, rolldownOptions: nodeBundle(input, 'cjs') },
  }
}

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: { target: 'node20.19', outDir: OUT, minify: true, license: LICENCES },
  // Built apart, so that all that a thread loads to run a scenario is one file: between chunks, each call of a function goes through a getter.
  environments: {
    command: program({ etalon: 'src/cli/etalon.ts' }, true),
    worker: program({ worker: THREADS.worker }, false),
    helper: program({ helper: THREADS.helper }, false),
  },
  builder: {
    async buildApp(builder) {
      const works = []
      for (const name of ['command', 'worker', 'helper']) {
        await builder.build(builder.environments[name])
        works.push(...bundledIn(OUT))
      }
      writeNotices(OUT, works)
    },
  },
  plugins: [
    {
      name: 'commonjs-folder',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' })
      },
    },
  ],
})
