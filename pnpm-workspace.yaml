packages:
  - packages/*
  - tools
  - examples

# Lets `npx pnpm@10 <script>` install and run in one command.
verifyDepsBeforeRun: install

# Any pnpm 10 will do. Otherwise it fetches the exact version that `packageManager` names for Turborepo, and stops
# wherever a registry mirror serves no signatures.
managePackageManagerVersions: false

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild

# An optional native speed-up of one of BullMQ's dependencies.
ignoredBuiltDependencies:
  - msgpackr-extract
