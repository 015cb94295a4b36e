// `pnpm check:unused`. A package's `exports` and the files that scripts run are found by knip itself.
import { manifestOf, root } from './tools/package/workspace.mjs';

export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ['prlimit', 'redis-server'],
  workspaces: {
    '.': {
      // The packed packages' needs. tools/package/manifest.test.ts holds this list to theirs. Scripts use tsx.
      ignoreDependencies: Object.keys(manifestOf(root).dependencies).filter((name) => name !== 'tsx'),
    },
    'packages/sim': { entry: ['src/cli.ts', 'src/farm/thread.ts'] },
    'packages/server': { entry: ['src/cli.ts', 'src/bots/{own-,}worker.ts'] },
    // Users cannot import it, so its entries too must export only what is used.
    'packages/table': { includeEntryExports: true },
    // The browser tests run the farm's built command.
    'packages/web': {
      entry: ['public/push.js'],
      playwright: { config: 'e2e/playwright.config.ts' },
      ignoreDependencies: ['@arrakis/sim'],
    },
    // mistakes.ts is for the type checker alone.
    tools: { entry: ['ids/mistakes.ts', 'bench/{contender,delegator,program}.ts'] },
    // The examples import the packages by their installed names.
    examples: { entry: ['*.{ts,mjs}'], ignoreDependencies: ['@arrakis/bots', '@arrakis/engine'] },
  },
};
