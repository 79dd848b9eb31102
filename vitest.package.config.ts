import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { include: ['tests/package/*.test.ts'], fileParallelism: false, testTimeout: 600_000, hookTimeout: 120_000 },
})
