import { defineConfig } from 'vitest/config';
import { server } from './vitest.config.js';

// Tests that start servers of their own on loopback, kill processes or fill disks.
export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.services.test.ts'],
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    server,
  },
});
