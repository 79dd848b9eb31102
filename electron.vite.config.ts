import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { nodeBundle, WORKER } from './vite.cli.config.ts'

export default defineConfig({
  main: {
    logLevel: 'warn',
    publicDir: false,
    build: {
      externalizeDeps: false,
      rolldownOptions: nodeBundle({ index: 'src/main/index.ts', service: 'src/service/process.ts', ...WORKER }),
    },
  },
  preload: {
    logLevel: 'warn',
    publicDir: false,
    // A sandboxed preload can only be CommonJS.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } } },
  },
  renderer: {
    logLevel: 'warn',
    plugins: [react()],
    build: { minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000, reportCompressedSize: false },
  },
})
