import { readdirSync } from 'node:fs';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

/** The built packages run as they are: through Vite's module runner the engine is several times slower. */
export const server = { deps: { external: [/packages\/\w+\/dist\//] } };

const project = (name: string, root: string): TestProjectInlineConfiguration => ({
  test: {
    name,
    root,
    include: ['**/*.test.ts'],
    exclude: ['**/node_modules', '**/*.services.test.ts'],
    isolate: false,
    testTimeout: 180_000,
    server,
  },
});

const nodePackages = readdirSync(new URL('packages', import.meta.url)).filter((name) => name !== 'web');

export default defineConfig({
  test: {
    projects: [
      ...nodePackages.map((name) => project(name, `packages/${name}`)),
      project('tools', 'tools'),
      'packages/web/vitest.config.ts',
    ],
    maxWorkers: 2,
  },
});
