import { createNumberedDeck } from '@pyramid/core/rules';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stubEmptyStorage } from '../../lib/storage/test/fake-storage.ts';
import { DealDraft } from './deal-draft.svelte.ts';

const DECK = createNumberedDeck(17);

beforeEach(() => stubEmptyStorage());
afterEach(() => vi.unstubAllGlobals());

test.for([
  ['spaces', DECK.join(' ')],
  ['10 for T', DECK.join(', ').replaceAll('T', '10')],
  ['no separator', DECK.join('').replaceAll('T', '10')],
  ['a space before each suit', DECK.map(([rank, suit]) => `${rank} ${suit}`).join('\n')],
])('typing a correct deck with %s shows no error at any character', ([, text]) => {
  const draft = new DealDraft();
  for (const character of text) {
    draft.deckText += character;
    expect(draft.errorText, draft.deckText).toBeUndefined();
  }
  expect(draft.deal.value.deck).toEqual(DECK);
});

test('picking cards shows no error, and a repeated card shows one at once', () => {
  const draft = new DealDraft();
  for (const card of DECK.slice(0, 50)) draft.addCard(card);
  expect([draft.errorText, draft.missingCards.length]).toEqual([undefined, 2]);
  draft.deckText += ` ${DECK[0]}`;
  expect(draft.errorText).toContain(`Repeated: ${DECK[0]}.`);
});

test('Clear can be undone, also after a reload', () => {
  const draft = new DealDraft();
  draft.deckText = DECK.join(' ');
  draft.clearCards();
  const reloadedDraft = new DealDraft();
  expect([reloadedDraft.cards, reloadedDraft.canRestoreCards]).toEqual([[], true]);
  reloadedDraft.restoreCards();
  expect([reloadedDraft.cards, reloadedDraft.canRestoreCards]).toEqual([DECK, false]);
});
