import js from '@eslint/js';
import baseline from 'eslint-plugin-baseline-js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/test/**', 'tests/e2e/**', 'packages/core/cases/**'];

/** A call on Prisma, a transaction or the pool. `$transaction` is allowed, so that a service can group queries. */
const DATABASE_ACCESS = [
  "MemberExpression[object.name=/^(prisma|tx)$/][property.name!='$transaction']",
  "MemberExpression[object.property.name='prisma'][property.name!='$transaction']",
  'CallExpression[callee.property.name=/^(query|runPriorityQuery)$/]',
].map((selector) => ({ selector, message: 'Only *queries.ts and *store.ts files access the database.' }));

// The import rules are in .dependency-cruiser.js.
export default defineConfig(
  globalIgnores(['**/dist', '**/generated', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // It mistakes every {@render} for a void expression.
    rules: { '@typescript-eslint/no-confusing-void-expression': 'off' },
  },
  { files: [...TESTS, '**/*.js', 'apps/web/*.config.ts'], extends: [ts.configs.disableTypeChecked] },
  {
    // An assertion that is not awaited, such as fast-check's `assert`, can never fail its test.
    files: TESTS,
    ignores: ['**/*.svelte'],
    languageOptions: { parserOptions: { project: 'tsconfig.test.json', projectService: false } },
    rules: { '@typescript-eslint/no-floating-promises': 'error' },
  },
  {
    // Code that browsers run. Baseline 2022 is the closest level to BUILD_TARGETS in apps/web/vite.config.ts.
    files: ['apps/web/src/**/*.{ts,svelte}', 'packages/{core,messages}/src/**/*.ts'],
    // The schemas in protocol run only on the server.
    ignores: [...TESTS, 'packages/core/src/protocol/!(limits|page-paths).ts'],
    plugins: { 'baseline-js': baseline },
    rules: {
      'baseline-js/use-baseline': [
        'error',
        {
          available: 2022,
          includeWebApis: { preset: 'type-aware' },
          includeJsBuiltins: { preset: 'type-aware' },
          ignoreFeatures: [
            // Every supported browser has these, although Baseline dates them later.
            'array-by-copy',
            'abortsignal-timeout',
            'js-modules-workers',
            'keyboard-events',
            // `findPushObstacle` detects these.
            'notifications',
            'push',
          ],
        },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Literal[regex.pattern=/\\(\\?<[=!]/]',
          message: 'Safari before 16.4 has no lookbehind.',
        },
      ],
    },
  },
  {
    files: ['packages/core/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Core has no clock: pass time in.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Core has no randomness: pass a random source in.' },
      ],
    },
  },
  {
    files: ['apps/server/src/{cli,app,features,domain}/**'],
    ignores: [...TESTS, '**/*queries.ts', '**/*store.ts'],
    rules: { 'no-restricted-syntax': ['error', ...DATABASE_ACCESS] },
  },
);
