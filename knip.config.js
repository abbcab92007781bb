export default {
  ignoreBinaries: ['prlimit', 'unshare', 'redis-server'],
  // knip does not read CSS unless it is given a compiler.
  compilers: { css: (text) => [...text.matchAll(/(?<=@)import[^;]+/g)].join('\n') },
  workspaces: {
    '.': {
      // Programs that are started or bundled by path.
      entry: [
        '.ci/*.js',
        'bench/browser/main.ts',
        'examples/*.js',
        'tests/chaos/mutants/*.ts',
        'tests/e2e/support/make-fixture.ts',
      ],
      // A separate project, with its own lockfile.
      ignore: ['bench/peers/**'],
      // The bundle in dist imports it at run time.
      ignoreDependencies: ['@electric-sql/pglite'],
    },
    'apps/*': {},
    // A package's export must be used by an app, a test or a benchmark.
    'packages/*': { includeEntryExports: true },
  },
};
