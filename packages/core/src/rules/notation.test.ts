import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeFailure } from '../protocol/errors.ts';
import {
  CARDS,
  formatDeck,
  createNumberedDeck,
  parseDeck,
  parseMove,
  parseRuleSet,
  parseKnownDeck,
  PRESETS,
  shuffleDeck,
} from './index.ts';

describe('decks', () => {
  const canonical = formatDeck(CARDS);
  const symbols = { c: '♣', d: '♦\ufe0f', h: '♡', s: ' ♠' };

  test.for([
    canonical.toUpperCase(),
    canonical.toLowerCase().replaceAll('t', '10'),
    canonical.replace(/[cdhs]/g, (suit) => symbols[suit]),
    canonical.replaceAll(' ', ''),
    `\ufeff${canonical.replaceAll(' ', ';\t')};\r\n`,
    CARDS.map((card, index) => card + (index % 7 ? ', ' : '\r\n\r\n')).join(''),
    JSON.stringify(CARDS),
  ])('input format %# parses to the canonical deck', (text) => {
    expect(parseKnownDeck(text)).toEqual({ ok: true, value: CARDS });
  });

  test.for([
    [
      canonical.replace('7h', 'As'),
      'invalid-deck',
      { cardCount: 52, repeated: ['As'], missing: ['7h'] },
      'Repeated: As. Missing: 7h.',
    ],
    [
      canonical.replace('7h ', ''),
      'invalid-deck',
      { cardCount: 51, repeated: [], missing: ['7h'] },
      'A deck has 52 cards, not 51. Missing: 7h.',
    ],
    [canonical.replace('7h', '7x'), 'invalid-card', { text: '7x' }, '"7x" is not a card.'],
    [canonical.replace('Jh', '11h'), 'invalid-card', { text: '11h' }, '"11h" is not a card.'],
    [canonical.replace('7h', '7hx'), 'invalid-card', { text: '7hx' }, '"7hx" is not a card.'],
    [canonical.replace('7h', '??'), 'unseen-cards', {}, 'Every card must be known'],
    ['', 'invalid-deck', { cardCount: 0, repeated: [], missing: [] }, 'A deck has 52 cards, not 0.'],
  ])('invalid deck %# is rejected with its cause', ([text, code, params, message]) => {
    const result = parseKnownDeck(text);
    expect(result).toEqual({ ok: false, code, params });
    expect(describeFailure(result).message).toContain(message);
  });

  test('a numbered deal is the same in every release', () => {
    expect(formatDeck(createNumberedDeck(1))).toMatchInlineSnapshot(
      `"5c Jd 8s As Qs Ts 2d 5h 4c 8d 9h Js Ks Jc 4h 3d Kd Qd Ac 6d 5s Qh 7c Tc Ad Ah 9s Jh 8h 5d 7h 9c 7d Td 3c 4s 8c 2c 2h 6c 3s 4d 6s Kc 2s 9d Th Kh 3h 7s 6h Qc"`,
    );
    expect(formatDeck(createNumberedDeck(999_999_999))).toMatchInlineSnapshot(
      `"5s 4h Qd 3c 6c 2s 6s 9s Js 2h 5d 7d 5c Qh Ts Jc 8h Kd 8d Ac 4d 2c Ks 9c 3s 5h 9d Ad 6d Td 7s Kc Tc Kh Ah As 8s Jd 7h 4s Th Qs 6h 7c 9h Qc Jh 8c 3h 3d 4c 2d"`,
    );
  });

  test('shuffleDeck maps the extreme random values to the identity and the reversal', () => {
    expect(shuffleDeck(() => 0)).toEqual(CARDS);
    expect(shuffleDeck((bound) => bound - 1)).toEqual(CARDS.toReversed());
  });
});

test('parseMove accepts any case and order, and returns ASCII order', () => {
  const parsed = ['7h+6c', ' DRAW ', 'kD', '10h + 3S', 'Qc+Ac'].map((text) => parseMove(text).value);
  expect(parsed).toEqual(['6c+7h', 'draw', 'Kd', '3s+Th', 'Ac+Qc']);
  expect(['', '+', '??', '6c+??', '6c+7h+Kd', 'hint'].filter((text) => parseMove(text).ok)).toEqual([]);
});

describe('rule sets', () => {
  test('options are accepted in any order and normalized', () => {
    expect(parseRuleSet(' Pyramid, clear-all,OPEN-STOCK , passes = 3,no-cover').value.id).toBe(PRESETS[1]);
    for (const rules of PRESETS) expect(parseRuleSet(rules).value.id).toBe(rules);
  });

  test.for([
    ['klondike', 'unknown-variant', { text: 'klondike' }, '"klondike" is not a variant'],
    ['pyramid,passes=4', 'unknown-option', { text: 'passes=4' }, '"passes=4" is not an option'],
    ['pyramid,constructor', 'unknown-option', { text: 'constructor' }, '"constructor" is not an option'],
    [
      'pyramid,passes=1,passes=3',
      'conflicting-pass-limits',
      { options: ['passes=1', 'passes=3'] },
      'Choose one of passes=1 and passes=3',
    ],
    [
      'giza,no-cover',
      'options-without-stock',
      { variant: 'giza', options: ['no-cover'] },
      'giza has no stock',
    ],
    [
      'apophis,open-stock',
      'open-stock-with-several-piles',
      { variant: 'apophis', wastePileCount: 3 },
      'open-stock needs a single waste pile',
    ],
    ['relaxed,clear-all', 'clear-all-unreachable', {}, 'clear-all needs open-stock or several waste piles'],
  ])('%s is rejected', ([text, code, params, message]) => {
    const result = parseRuleSet(text);
    expect(result).toEqual({ ok: false, code, params });
    expect(describeFailure(result).message).toContain(message);
  });
});

test('no input makes a parser throw or produces a multi-line message', async () => {
  const parsers = [parseDeck, parseMove, parseRuleSet];
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) =>
      parsers
        .map((parse) => parse(text))
        .every((result) => result.ok || !describeFailure(result).message.includes('\n')),
    ),
    { seed: 52, numRuns: 500 },
  );
});
