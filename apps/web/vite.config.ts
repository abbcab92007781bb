import { m } from '@pyramid/messages';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';

/** The oldest supported browsers. docs/players/browsers.md and `app_unsupportedBrowser` name them too. */
const BUILD_TARGETS = ['chrome110', 'edge110', 'firefox115', 'safari16', 'ios16'];

// The Host header is forwarded unchanged, so the server receives the page's own origin.
const proxyOptions = { target: 'http://127.0.0.1:3000', ws: true };

/** The first board needs these files. Without a preload, the browser discovers each one round trip later. */
const PRELOADS = [
  { file: /latin-wght.*\.woff2$/, attrs: { rel: 'preload', as: 'font', crossorigin: true } },
  { file: /solver\.worker.*\.js$/, attrs: { rel: 'modulepreload' } },
];

const preloadPlugin: Plugin = {
  name: 'preloads',
  transformIndexHtml: (_, { bundle = {} }) =>
    PRELOADS.flatMap(({ file, attrs }) =>
      Object.keys(bundle)
        .filter((name) => file.test(name))
        .map((name) => ({ tag: 'link', attrs: { ...attrs, href: `/${name}` }, injectTo: 'head' })),
    ),
};

const htmlMessagesPlugin: Plugin = {
  name: 'html-messages',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { name: 'description', content: m.app_pageDescription() }, injectTo: 'head' },
    {
      tag: 'p',
      attrs: { class: 'unsupported-browser', 'data-nosnippet': true },
      children: m.app_unsupportedBrowser(),
      injectTo: 'body',
    },
    { tag: 'noscript', children: m.app_scriptRequired(), injectTo: 'body' },
  ],
};

/** Makes Chromium compile each script off the main thread on arrival, not lazily during the first deal and taps. */
const eagerCompilePlugin: Plugin = {
  name: 'eager-compile',
  // The hint works only on the first line, so this runs after Vite's own additions.
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/**
 * Replaces Paraglide's runtime, which detects the locale, with a constant. The minifier then removes the
 * detection code (1 kB of the first load), and from each message the locale lookup and all other locales.
 */
const createStaticLocalePlugin = (locale: string): Plugin => ({
  name: 'static-locale',
  apply: 'build',
  load: {
    filter: { id: /messages[\\/]generated[\\/]runtime\.js$/ },
    handler: () => `export const experimentalStaticLocale = '${locale}', getLocale = () => '${locale}';`,
  },
});

/** The first board uses neither `bind:value` nor `{#await}`, but Svelte's index module imports their code. */
const DEFERRED_SVELTE_MODULES = /svelte[\\/].*[\\/](bindings[\\/]input|blocks[\\/]await)\.js$/;

/** Without these groups, each small module that two pages share is a chunk, whose name the entry chunk lists. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  {
    name: 'start',
    tags: ['$initial'],
    test: (id) => !DEFERRED_SVELTE_MODULES.test(id),
    includeDependenciesRecursively: false,
  },
  {
    name: 'shared',
    test: /node_modules[\\/](@lucide|svelte)[\\/]|lib[\\/]ui[\\/](?!QrCode)|messages[\\/]common_/,
    minShareCount: 2,
  },
];

const pwaPlugins = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/app/service-worker',
  filename: 'sw.ts',
  injectRegister: false,
  // The operating system stores its own copy of an installed app's icons.
  includeManifestIcons: false,
  injectManifest: { globPatterns: ['**/*.{html,js,css,svg,woff2}'], rollupFormat: 'iife' },
  manifest: {
    id: '/',
    name: m.common_siteName(),
    short_name: m.app_shortName(),
    description: m.app_manifestDescription(),
    categories: ['games'],
    theme_color: '#f5ead3',
    background_color: '#f5ead3',
    icons: [
      { src: '/icons/192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icons/512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    shortcuts: [
      { name: m.common_playPyramid(), url: '/play/pyramid' },
      { name: m.daily_title(), url: '/daily' },
      { name: m.app_raceShortcut(), url: '/race' },
    ],
  },
});

export default defineConfig({
  plugins: [
    svelte(),
    createStaticLocalePlugin('en'),
    preloadPlugin,
    htmlMessagesPlugin,
    eagerCompilePlugin,
    pwaPlugins,
    compression(),
  ],
  build: {
    target: BUILD_TARGETS,
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no `data:` font.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      treeshake: { moduleSideEffects: [{ test: DEFERRED_SVELTE_MODULES, sideEffects: false }] },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
  // Component tests mock `fetch`, and must not reach a development server.
  server: { proxy: process.env.VITEST ? {} : { '/api': proxyOptions, '/socket.io': proxyOptions } },
});
