import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { include: ['tests/**/*.test.ts'], exclude: ['tests/desktop/**', 'tests/main/**'], testTimeout: 120_000 },
})
