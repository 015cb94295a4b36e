import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'web',
    setupFiles: ['src/testing/offline.ts'],
    include: ['src/**/*.test.{ts,tsx}'],
    environment: 'happy-dom',
    // Loading the engine and React costs more than most of these tests, so the files share them.
    isolate: false,
    testTimeout: 600_000,
    // The built packages run as they are: through Vite's module runner the engine is several times slower.
    server: { deps: { external: [/packages\/\w+\/dist\//] } },
  },
});
