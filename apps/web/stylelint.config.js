const ANY_VALUE = ['/^.+$/'];

/** Every supported browser has these, although Baseline dates them after 2022. */
const SUPPORTED_PROPERTIES = ['container', 'container-name', 'container-type', 'outline'];
/** The build adds a prefix to these, or a page works without them. */
const OPTIONAL_PROPERTIES = [
  'accent-color',
  'forced-color-adjust',
  'line-clamp',
  'overscroll-behavior',
  'resize',
  'text-size-adjust',
  'text-wrap',
  'user-select',
];

// Baseline 2022 is the closest level to the browsers in BUILD_TARGETS (vite.config.ts).
export default {
  plugins: ['stylelint-plugin-use-baseline'],
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
  rules: {
    'plugin/use-baseline': [
      true,
      {
        available: 2022,
        ignoreProperties: Object.fromEntries(
          [...SUPPORTED_PROPERTIES, ...OPTIONAL_PROPERTIES].map((property) => [property, ANY_VALUE]),
        ),
        ignoreAtRules: ['container'],
        ignoreUnits: ['/^cq/'],
        // The build lowers nesting and light-dark().
        ignoreSelectors: ['nesting', 'marker'],
        ignoreFunctions: ['light-dark', 'color-mix'],
      },
    ],
    // Safari before 16.2 drops a declaration with color-mix(), so it may only add a tint.
    'declaration-property-value-disallowed-list': { '/^(?!background|box-shadow)/': ['/color-mix/'] },
  },
};
