import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    maxWorkers: '100%',
    isolate: false,
    // Generous, because an embedded database takes seconds to create. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
