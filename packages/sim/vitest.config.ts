import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'sim',
    include: ['src/**/*.test.ts'],
    exclude: ['**/*.services.test.ts'],
    isolate: false,
    testTimeout: 120_000,
  },
});
