import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/windows/*.test.ts'],
    globalSetup: 'tests/support/build.ts',
    testTimeout: 240_000,
    hookTimeout: 600_000,
  },
})
