import { globSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { getRuleSet } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { formatCardName, formatRuleSetName, m } from './index.ts';

const CATALOG_DIRECTORY = new URL('../catalog/en/', import.meta.url);
const readJson = (url) => JSON.parse(readFileSync(url, 'utf8'));
const fileNames = readdirSync(CATALOG_DIRECTORY);

test('settings.json registers every catalog file', () => {
  const settings = readJson(new URL('../project.inlang/settings.json', import.meta.url));
  expect(settings['plugin.inlang.icu-messageformat-1'].pathPattern.toSorted()).toEqual(
    fileNames.map((fileName) => `./catalog/{locale}/${fileName}`).toSorted(),
  );
});

// The compiler merges the files, so a key that is in two files would be overwritten without an error.
test.for(fileNames)('every key in %s has the prefix of its file', (fileName) => {
  const prefix = fileName.replace('.json', '_').replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  const keys = Object.keys(readJson(new URL(fileName, CATALOG_DIRECTORY)));
  expect(keys.filter((key) => !key.startsWith(prefix))).toEqual([]);
});

test('formats names in an explicit locale', () => {
  const options = { locale: 'en' };
  expect(formatRuleSetName(getRuleSet('apophis,no-cover,passes=3'), options)).toBe(
    'Apophis, no covering match, three passes',
  );
  expect(['Th', 'As'].map((card) => formatCardName(card, options))).toEqual([
    '10 of hearts',
    'ace of spades',
  ]);
});

test('selects the singular only for count=1', () => {
  expect([0, 1, 2].map((count) => m.challengeLink_cardsLeft({ count }))).toEqual([
    '0 cards left',
    '1 card left',
    '2 cards left',
  ]);
});

test('every key is used by the source of an app or package', () => {
  const root = new URL('../../../', import.meta.url);
  const source = globSync(['{apps,packages}/*/src/**/*.{ts,svelte}', 'apps/web/vite.config.ts'], {
    cwd: fileURLToPath(root),
    exclude: ['**/*.test.ts'],
  })
    .map((path) => readFileSync(new URL(path, root), 'utf8'))
    .join();
  const usedKeys = new Set(source.match(/(?<=\bm\.)\w+/g));
  expect(Object.keys(m).filter((key) => !usedKeys.has(key))).toEqual([]);
});
