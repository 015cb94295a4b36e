import { defineConfig } from 'vitest/config';
import { server } from './vitest.config.js';

// Tests on real Redis and PostgreSQL. Each file starts its own throwaway server on loopback.
export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.services.test.ts'],
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    server,
  },
});
