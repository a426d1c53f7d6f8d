packages:
  - packages/*
  - apps/*
  - tools/*

# esbuild's binary comes in an optional package, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
