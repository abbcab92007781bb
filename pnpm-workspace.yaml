packages:
  - apps/*
  - packages/*

# `npm start` and `npm test` rely on this to install.
verifyDepsBeforeRun: install

# Prisma's scripts download a native engine that this project never uses. The others only check a binary.
allowBuilds:
  '@prisma/engines': false
  esbuild: false
  prisma: false

# The plugin works with stylelint 18, but its peer range ends at 17.
overrides:
  stylelint-plugin-use-baseline>stylelint:peer: '>=16'
