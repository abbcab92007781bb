import { createNumberedDeck, getRuleSet } from '@pyramid/core/rules';
import { supersedesResult } from '@pyramid/core/solo-results';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stubEmptyStorage } from '../../lib/storage/test/fake-storage.ts';
import { createRecord } from '../saved-games/record.ts';
import { loadResults, mergeResults } from '../saved-games/results.ts';
import { loadGame } from '../saved-games/saves.ts';
import { SoloGame } from '../saved-games/solo-game.svelte.ts';
import { exchangeResults } from './result-exchange.ts';
import {
  acceptOfferedResults,
  changeOwner,
  countOfferedResults,
  declineOfferedResults,
  releaseSignedOutOwner,
} from './result-owner.ts';

const buildResult = (id, overrides = {}) => ({
  version: 1,
  id,
  at: 1,
  rules: 'giza',
  won: true,
  hinted: false,
  moves: 28,
  timeMs: 1,
  ...overrides,
});
const getLocalIds = () =>
  loadResults()
    .map(({ id }) => id)
    .sort();
const getServerIds = (playerId) =>
  rows
    .filter((row) => row.playerId === playerId)
    .map(({ result }) => result.id)
    .sort();

/** The rows of a model of `POST /solo-results/sync`, in order of revision. */
let rows;
let lastRevision;

function respondToSync({ playerId, cursor, results }) {
  for (const result of results) {
    const current = rows.find((row) => row.playerId === playerId && row.result.id === result.id);
    if (!current || supersedesResult(result, current.result))
      rows = [...rows.filter((row) => row !== current), { playerId, result, revision: ++lastRevision }];
  }
  const laterRows = rows.filter((row) => row.playerId === playerId && row.revision > cursor);
  const page = laterRows.slice(0, 100);
  return {
    results: page.map(({ result }) => result),
    cursor: page.at(-1)?.revision ?? cursor,
    hasMore: laterRows.length > page.length,
    totalCount: getServerIds(playerId).length,
  };
}

async function syncAs(playerId) {
  changeOwner(playerId);
  await exchangeResults(playerId);
}

beforeEach(() => {
  [rows, lastRevision] = [[], 0];
  stubEmptyStorage();
  vi.stubGlobal(
    'fetch',
    vi.fn(async (_, { body }) => Response.json(respondToSync(JSON.parse(body)))),
  );
});
afterEach(() => vi.unstubAllGlobals());

test('250 results return to emptied storage, merge with its own, and are not sent again', async () => {
  mergeResults(Array.from({ length: 250 }, (_, index) => buildResult(`a${index}`)));
  await syncAs('ada');
  stubEmptyStorage();
  mergeResults([buildResult('b'), buildResult('a0', { won: false })]);
  await syncAs('ada');
  expect(loadResults().filter(({ won }) => won)).toHaveLength(251);
  expect(getServerIds('ada')).toEqual(getLocalIds());

  fetch.mockClear();
  await exchangeResults('ada');
  expect(fetch.mock.calls.map(([, { body }]) => JSON.parse(body).results)).toEqual([[]]);
});

test('a result that the server would reject stays on the device and blocks no other', async () => {
  mergeResults([
    buildResult('a', { rules: 'poker' }),
    buildResult('b', { timeMs: 2 ** 31 }),
    buildResult('c'),
  ]);
  await syncAs('ada');
  expect([getServerIds('ada'), getLocalIds()]).toEqual([['c'], ['a', 'b', 'c']]);
});

test('results that either side has lost are exchanged again', async () => {
  mergeResults([buildResult('a'), buildResult('b')]);
  await syncAs('ada');
  rows.pop();
  await exchangeResults('ada');
  expect(getServerIds('ada')).toEqual(['a', 'b']);
  localStorage.setItem('pyramid.results', '');
  await exchangeResults('ada');
  expect(getLocalIds()).toEqual(['a', 'b']);
});

async function storeSentAndUnsentResults() {
  mergeResults([buildResult('sent')]);
  await syncAs('ada');
  mergeResults([buildResult('unsent')]);
}

test('a sign-out removes the results, and the unsent ones return only to their player', async () => {
  await storeSentAndUnsentResults();
  changeOwner(null);
  expect(JSON.stringify(localStorage)).not.toContain('\\"sent');
  await syncAs('ben');
  expect([getLocalIds(), getServerIds('ben'), countOfferedResults()]).toEqual([[], [], 0]);
  await syncAs('ada');
  expect(getServerIds('ada')).toEqual(['sent', 'unsent']);
});

test.for([
  ['accepted', acceptOfferedResults, ['sent', 'unsent']],
  ['declined', declineOfferedResults, []],
])('a replaced player’s results are offered to the next, and %s', async ([, applyChoice, expectedIds]) => {
  await storeSentAndUnsentResults();
  await syncAs('ben');
  expect([getLocalIds(), getServerIds('ben'), countOfferedResults()]).toEqual([[], [], 2]);
  applyChoice();
  await exchangeResults('ben');
  expect([getServerIds('ben'), countOfferedResults()]).toEqual([expectedIds, 0]);
});

test('a response that arrives after a change of owner is discarded', async () => {
  await storeSentAndUnsentResults();
  const exchange = exchangeResults('ada');
  changeOwner('ben');
  await exchange;
  expect(getLocalIds()).toEqual([]);
});

async function playWhileSignedOut() {
  await storeSentAndUnsentResults();
  releaseSignedOutOwner();
  mergeResults([buildResult('later')]);
}

test('results from after a remote sign-out pass to the next player, apart from the previous player’s', async () => {
  await playWhileSignedOut();
  await syncAs('ben');
  expect([getServerIds('ben'), countOfferedResults()]).toEqual([['later'], 2]);
});

test('results from after a remote sign-out are only offered to the returning player, and then to the next', async () => {
  await playWhileSignedOut();
  await syncAs('ada');
  expect([getServerIds('ada'), countOfferedResults()]).toEqual([['sent', 'unsent'], 1]);
  declineOfferedResults();
  changeOwner(null);
  await syncAs('ben');
  acceptOfferedResults();
  expect(getLocalIds()).toEqual(['later']);
});

const RULES = getRuleSet('pyramid');
const buildDeal = (dealNumber) => ({ rules: RULES, deck: createNumberedDeck(dealNumber) });

function startOpenGame() {
  changeOwner('ada');
  const game = new SoloGame(createRecord(buildDeal(1)));
  game.playMove('draw');
  return game;
}

test.for([
  ['a remote sign-out', releaseSignedOutOwner],
  ['a sign-out', () => changeOwner(null)],
  ['another sign-in', () => changeOwner('ben')],
])('after %s, replacing the open game records no loss, and it returns to its player', ([, endOwnership]) => {
  const game = startOpenGame();
  const { id } = game.record;
  endOwnership();
  game.startGame(buildDeal(2));
  expect(getLocalIds()).toEqual([]);
  changeOwner('ada');
  expect(loadGame(RULES).id).toBe(id);
  game.startGame(buildDeal(3));
  expect(getLocalIds()).toEqual([id]);
});

test('a guest who signs in keeps the open game, which counts after the next move', () => {
  const game = startOpenGame();
  const { id } = game.record;
  changeOwner('ben');
  expect(loadGame(RULES).id).toBe(id);
  game.playMove('draw');
  game.startGame(buildDeal(2));
  expect(getLocalIds()).toEqual([id]);
});
