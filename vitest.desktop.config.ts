import { defineConfig } from 'vitest/config'

// better-sqlite3 does not load in Node 20, so tests/service runs on Electron's own Node.
const folder = process.versions.electron ? 'service' : 'desktop'

export default defineConfig({
  test: {
    include: [`tests/${folder}/**/*.test.ts`],
    fileParallelism: false,
    // A real window on a shared machine can miss a beat. A test that fails twice still fails.
    retry: process.env.CI ? 1 : 0,
    testTimeout: 240_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
})
