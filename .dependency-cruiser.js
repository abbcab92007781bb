// The import rules of docs/developers/architecture.md. `pnpm lint:imports` checks them, in Svelte files too.

const SERVER = '^apps/server/src';
const WEB = '^apps/web/src';
const CORE = '^packages/core/src';

/** `layers` runs from top to bottom. A layer may import only those below it. */
const forbidUpwardImports = (root, layers) =>
  layers.slice(1).map((layer, index) => ({
    name: `${layer}-imports-only-lower-layers`,
    from: { path: `${root}/${layer}/` },
    to: { path: `${root}/(${layers.slice(0, index + 1).join('|')})/` },
  }));

const RUNTIME_ONLY = { dependencyTypesNot: ['type-only', 'type-import'] };

const rules = [
  { name: 'no-file-cycle', from: {}, to: { circular: true } },
  {
    name: 'no-directory-cycle',
    scope: 'folder',
    from: { path: '^(apps|packages)/' },
    to: { circular: true },
  },
  { name: 'no-unresolved-import', from: {}, to: { couldNotResolve: true } },
  { name: 'packages-import-no-app', from: { path: '^packages/' }, to: { path: '^apps/' } },
  {
    name: 'apps-are-independent',
    from: { path: '^apps/([^/]+)/' },
    to: { path: '^apps/', pathNot: '^apps/$1/' },
  },

  { name: 'rules-import-nothing', from: { path: `${CORE}/rules/` }, to: { pathNot: `${CORE}/rules/` } },
  {
    name: 'solver-imports-only-rules',
    from: { path: `${CORE}/solver/` },
    to: { pathNot: `${CORE}/(rules|solver)/` },
  },
  {
    name: 'solver-runs-only-in-worker-or-cli',
    from: { path: '^apps/', pathNot: `\\.worker\\.ts$|${SERVER}/cli/` },
    to: { path: `${CORE}/(solver|bots|grading)/`, ...RUNTIME_ONLY },
  },

  ...forbidUpwardImports(SERVER, ['cli', 'app', 'features', 'domain', 'platform']),
  {
    name: 'feature-imports-another-through-its-index',
    from: { path: `${SERVER}/features/([^/]+)/` },
    to: { path: `${SERVER}/features/[^/]+/`, pathNot: `${SERVER}/features/($1/|[^/]+/index\\.ts$)` },
  },
  {
    name: 'feature-is-imported-through-its-index',
    from: { path: `${SERVER}/(cli|app)/` },
    to: { path: `${SERVER}/features/[^/]+/(?!index\\.ts$)` },
  },

  ...forbidUpwardImports(WEB, ['app', 'pages', 'features', 'domain', 'lib']),
  {
    name: 'web-features-are-independent',
    from: { path: `${WEB}/features/([^/]+)/` },
    to: { path: `${WEB}/features/`, pathNot: `${WEB}/features/$1/` },
  },
  {
    name: 'web-bundle-excludes-zod',
    from: { path: WEB },
    to: { path: `${CORE}/protocol/(?!(limits|page-paths)\\.ts$)`, ...RUNTIME_ONLY },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    exclude: '\\.test\\.ts$|/test/',
    doNotFollow: 'node_modules|/generated/',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['svelte', 'import', 'node', 'types', 'default'],
    },
  },
};
