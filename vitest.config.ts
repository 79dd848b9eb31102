import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/desktop/**', 'tests/service/**', 'tests/package/**', 'tests/windows/**'],
    globalSetup: 'tests/support/build.ts',
    testTimeout: 120_000,
  },
})
