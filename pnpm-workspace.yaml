packages:
  - packages/*
  - tools
  - examples

# Lets `npx pnpm@10 <script>` install and run in one command.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild

# An optional native speed-up of one of BullMQ's dependencies.
ignoredBuiltDependencies:
  - msgpackr-extract
