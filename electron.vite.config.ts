import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { LICENCES } from './scripts/notices.ts'
import { nodeBundle, THREADS } from './vite.cli.config.ts'

export default defineConfig({
  main: {
    logLevel: 'warn',
    publicDir: false,
    build: {
      externalizeDeps: false,
      license: LICENCES,
      rolldownOptions: nodeBundle({ index: 'src/main/index.ts', service: 'src/service/process.ts', ...THREADS }),
    },
  },
  preload: {
    logLevel: 'warn',
    publicDir: false,
    // A sandboxed preload can only be CommonJS.
    build: {
      externalizeDeps: false,
      license: LICENCES,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } },
    },
  },
  renderer: {
    logLevel: 'warn',
    plugins: [react()],
    build: { minify: true, license: LICENCES, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000, reportCompressedSize: false },
  },
})
