import { createNumberedDeck, getRuleSet } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { buildGameQuery, parseDealNumber } from './link.ts';
import { parseGameQuery } from './game-query.ts';

const parseQuery = (query: string) => parseGameQuery(new URLSearchParams(query));

const game = {
  rules: getRuleSet('pyramid,no-cover,passes=3'),
  deck: createNumberedDeck(9),
  dealNumber: 9,
  moves: ['6s+7s', 'draw', 'undo'] as const,
};

test('the link format is stable', () => {
  expect(buildGameQuery(game)).toBe('rules=pyramid,no-cover,passes=3&deal=9&moves=6s7s.draw.undo');
});

test.each([9, null])('a game with deal number %s round-trips through its link', (dealNumber) => {
  expect(parseQuery(buildGameQuery({ ...game, dealNumber }))).toEqual({
    ok: true,
    value: { ...game, dealNumber },
  });
});

test.each([
  ['rules=poker&deal=9', '"poker" is not one of our games.'],
  ['deal=nine', '"nine" is not a deal number.'],
  [`deck=${game.deck.slice(1).join('')}`, 'Missing: 3d.'],
  ['deal=9&moves=draw.dr', '"dr" is not a move.'],
  ['deal=9&moves=draw.Kh', 'Move 2 cannot be played. The king of hearts is covered.'],
])('%s is rejected', (query, reason) => {
  expect(parseQuery(query)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

test.each([' 1234 ', '#1234', '1,234', '1 234', 'Deal\u00a01234'])('%j is deal 1234', (text) => {
  expect(parseDealNumber(text)).toEqual({ ok: true, value: 1234 });
});

test.each(['0', '-1', '1.5', '1,5', '1e3', '1000000000'])('%j is not a deal number', (text) => {
  expect(parseDealNumber(text).ok).toBe(false);
});
