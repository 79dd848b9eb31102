import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/desktop/**', 'tests/main/**', 'tests/package/**'],
    globalSetup: 'tests/support/build.ts',
    testTimeout: 120_000,
  },
})
