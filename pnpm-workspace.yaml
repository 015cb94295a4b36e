packages:
  - packages/*
  - tools
  - examples

# Lets `npx pnpm@10 <script>` install and run in one command.
verifyDepsBeforeRun: install

# Any pnpm 10 will do. Otherwise it fetches the exact version that `packageManager` names for Turborepo, and stops
# wherever a registry mirror serves no signatures.
managePackageManagerVersions: false

# Each of these ships its binary in a package, or has none, so its install script has nothing to do.
ignoredBuiltDependencies:
  - '@photostructure/sqlite'
  - esbuild
  - msgpackr-extract
  - protobufjs
  - unrs-resolver
