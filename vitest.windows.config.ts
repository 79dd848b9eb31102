import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/windows/*.test.ts'],
    globalSetup: 'tests/support/build.ts',
    // Each file stops the one copy of Windows when it ends.
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 600_000,
  },
})
