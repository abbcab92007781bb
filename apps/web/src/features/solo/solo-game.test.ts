import { CARDS, formatDeck, createNumberedDeck, getRuleSet } from '@pyramid/core/rules';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { STUCK_DECK } from '../../../../../packages/core/test/deals.ts';
import { parseRecord, type SoloRecord } from '../../domain/saved-games/record.ts';
import { loadGame, prepareSoloGame } from '../../domain/saved-games/saves.ts';
import { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';
import { loadResults } from '../../domain/saved-games/results.ts';
import { stubEmptyStorage } from '../../lib/storage/test/fake-storage.ts';
import { SoloSession } from './solo-session.svelte.ts';

const rules = getRuleSet('pyramid');
const emptyRecord: SoloRecord = {
  id: 'game',
  rules,
  deck: CARDS,
  dealNumber: null,
  log: [],
  givenMoves: 0,
  elapsedMs: 0,
  hinted: false,
};
const openTab = () => new SoloGame(loadGame(rules) ?? emptyRecord);

beforeEach(() => {
  stubEmptyStorage();
  vi.useFakeTimers();
  new SoloGame(emptyRecord);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const VERSION_1_SAVE = {
  version: 1,
  rules: 'pyramid',
  dealNumber: 7,
  deck: formatDeck(CARDS),
  log: [
    ['draw', 900],
    ['undo', 1500],
  ],
  elapsedMs: 2000,
  hinted: true,
};

test('parses a version 1 save', () => {
  expect(parseRecord(JSON.stringify(VERSION_1_SAVE))).toEqual({
    ...emptyRecord,
    id: 'saved-pyramidAcAdAhAs2c2d2h2s900',
    dealNumber: 7,
    log: VERSION_1_SAVE.log,
    elapsedMs: 2000,
    hinted: true,
  });
});

test.each([
  { version: 2 },
  { rules: 'poker' },
  { deck: 'Ac' },
  { log: [['Ks', 1]] },
  { log: [null] },
  { elapsedMs: -1 },
])('rejects a save with %j', (invalidFields) => {
  expect(parseRecord(JSON.stringify({ ...VERSION_1_SAVE, ...invalidFields }))).toBeUndefined();
});

test.each(['', 'null', '7', '{"version":1'])('rejects the text %j', (text) => {
  expect(parseRecord(text)).toBeUndefined();
});

test('a stale tab cannot overwrite the game, and syncs from storage', () => {
  const [activeTab, staleTab] = [openTab(), openTab()];
  activeTab.playMove('draw');
  activeTab.playMove('draw');
  staleTab.playMove('draw');
  expect([staleTab.run.moveCount, loadGame(rules)?.log.length]).toEqual([2, 2]);
  staleTab.playMove('undo');
  expect(activeTab.syncFromStorage()).toBe(true);
  expect(activeTab.run.board).toEqual(staleTab.run.board);
});

test('accepts a move after another tab has saved only elapsedMs', () => {
  const [activeTab, closingTab] = [openTab(), openTab()];
  closingTab.setVisible(true);
  vi.advanceTimersByTime(500);
  closingTab.setVisible(false);
  activeTab.playMove('draw');
  expect(activeTab.record.log).toEqual([['draw', 500]]);
});

test('elapsedMs does not advance while the game is hidden', () => {
  const game = openTab();
  game.setVisible(true);
  vi.advanceTimersByTime(3000);
  game.setVisible(false);
  vi.advanceTimersByTime(600_000);
  game.setVisible(true);
  expect([game.elapsedMs, loadGame(rules)?.elapsedMs]).toEqual([3000, 3000]);
});

test('hinted persists through a restart and resets on a new deal', () => {
  const game = openTab();
  game.markHinted();
  game.restartGame();
  expect(loadGame(rules)?.hinted).toBe(true);
  game.startGame({ rules, deck: createNumberedDeck(7) });
  expect(loadGame(rules)?.hinted).toBe(false);
});

test('a pending start position replaces a game in progress only after confirmation', () => {
  openTab().playMove('draw');
  prepareSoloGame({ rules, deck: createNumberedDeck(7) });
  const session = new SoloSession(rules);
  expect(loadGame(rules)?.deck).toEqual(CARDS);
  session.confirmReplacement();
  expect(loadGame(rules)?.deck).toEqual(createNumberedDeck(7));
});

test.for([
  ['a link', { rules, deck: CARDS }],
  ['Play on', { rules, deck: STUCK_DECK, moves: ['draw'] }],
])('%s replaces a stuck game, and counts its loss, only after confirmation', ([, startPosition]) => {
  const game = openTab();
  game.startGame({ rules, deck: STUCK_DECK });
  while (game.status !== 'stuck') game.playMove('draw');
  if (startPosition.moves) prepareSoloGame(startPosition);
  const session = new SoloSession(rules, startPosition.moves ? undefined : startPosition);
  expect([loadGame(rules)?.log.length, loadResults()]).toEqual([24, []]);
  session.confirmReplacement();
  expect(loadResults()).toMatchObject([{ won: false }]);
});

test('a link to the current deal resumes the game', () => {
  openTab().playMove('draw');
  const { game, pendingReplacement } = new SoloSession(rules, { rules, deck: CARDS });
  expect([game?.run.moveCount, pendingReplacement]).toEqual([1, undefined]);
});

test('an abandoned game is not resumed', () => {
  const { game } = new SoloSession(rules);
  game?.setVisible(true);
  game?.abandonGame();
  game?.setVisible(false);
  expect(loadGame(rules)).toBeUndefined();
});

test('prepareSoloGame and playMove work without localStorage', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(prepareSoloGame({ rules, deck: CARDS, moves: ['draw'] })).toBe('/play/pyramid');
  new SoloSession(rules).game?.playMove('draw');
  expect(openTab().run.board.drawnCount).toBe(2);
});
