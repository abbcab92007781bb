import { getRuleSet } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { RulesDraft } from './draft.svelte.ts';

test('a change of variant keeps the options that it allows, lists the others, and restores them later', () => {
  const draft = new RulesDraft(getRuleSet('pyramid,passes=3,open-stock,clear-all'));
  const states = ['apophis', 'giza', 'relaxed'].map((variant) => {
    draft.selectVariant(variant);
    return [draft.rules.value.id, draft.omittedOptions];
  });
  expect(states).toEqual([
    ['apophis,passes=3,clear-all', ['open-stock']],
    ['giza', ['passes=3', 'open-stock', 'clear-all']],
    ['relaxed,passes=3,open-stock,clear-all', []],
  ]);
});
