import { defineConfig } from 'vitest/config';

const shared = {
  chaiConfig: { truncateThreshold: 400 },
  globalSetup: 'test/support/setup.ts',
  // A client that is made without the mock's address must reach nothing.
  env: { GITHUB_API_URL: 'nowhere://' },
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    // Many tests wait for a process or a retry, so one worker a core would leave the cores idle.
    maxWorkers: '150%',
    projects: [
      { test: { ...shared, name: 'unit', isolate: false, include: ['test/**/*.test.ts'], exclude: ['test/e2e/**'] } },
      { test: { ...shared, name: 'e2e', include: ['test/e2e/*.test.ts'] } },
    ],
  },
});
