import { CARDS, createInitialBoard, createNumberedDeck, getRuleSet } from '@pyramid/core/rules';
import { solveBoard } from '@pyramid/core/solver';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { parseMoves, PYRAMID_FIRST } from '../../../../../packages/core/test/deals.ts';
import { createRecord } from '../../domain/saved-games/record.ts';
import { loadGame } from '../../domain/saved-games/saves.ts';
import { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';
import { exportBackup, importBackup } from './backup.ts';
import { loadResults, setPar } from '../../domain/saved-games/results.ts';
import { markDealRevealed } from '../../domain/saved-games/revealed-deals.ts';
import { summarizeResults } from '../../domain/saved-games/summary.ts';
import { stubEmptyStorage } from '../../lib/storage/test/fake-storage.ts';
import { recordMigratedLosses } from './migrated-losses.ts';

const rules = getRuleSet('pyramid');

function playSolo(startPosition, moves) {
  const game = new SoloGame(createRecord({ rules, ...startPosition }));
  game.setVisible(true);
  for (const move of moves) {
    vi.advanceTimersByTime(1000);
    game.playMove(move);
  }
  return game;
}

const playWin = () => playSolo({ deck: PYRAMID_FIRST.deck }, PYRAMID_FIRST.moves);

beforeEach(() => {
  vi.useFakeTimers();
  stubEmptyStorage();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('recording results', () => {
  test('records a win once, even if a new game follows', () => {
    playWin().startGame({ rules, deck: CARDS });
    expect(loadResults()).toMatchObject([
      { rules: 'pyramid', won: true, hinted: false, moves: 16, timeMs: 16_000 },
    ]);
  });

  test('records a loss for a restart, new deal or abandonment only after the first move', () => {
    for (const moves of [[], ['draw']]) {
      playSolo({ deck: CARDS }, moves).restartGame();
      playSolo({ deck: CARDS }, moves).startGame({ rules, deck: CARDS });
      playSolo({ deck: CARDS }, moves).abandonGame();
      expect(loadResults().map((result) => result.won)).toEqual(moves.length ? [false, false, false] : []);
    }
  });

  test('records one loss when two tabs replace the same game', () => {
    const first = playSolo({ deck: CARDS }, ['draw']);
    const second = new SoloGame(loadGame(rules));
    first.startGame({ rules, deck: CARDS });
    second.startGame({ rules, deck: CARDS });
    expect(loadResults()).toHaveLength(1);
  });

  test('records one loss when a game is given up in one tab and replaced in another', () => {
    const first = playSolo({ deck: CARDS }, ['draw']);
    const second = new SoloGame(loadGame(rules));
    first.abandonGame();
    second.startGame({ rules, deck: CARDS });
    expect(loadResults()).toHaveLength(1);
  });

  const LOST_GIZA = { rules: getRuleSet('giza'), deck: createNumberedDeck(8) };
  const LOSING_MOVES = parseMoves(
    'Kh 5s+8d 2d+Js 6c+7h 3h+Ts Kc 2h+Jh 3d+Td Ah+Qs Ad+Qc 5c+8c 5d+8s Kd 3c+Th',
  );

  test('records a lost Giza game at once, and not again when it is replaced', () => {
    const game = playSolo(LOST_GIZA, LOSING_MOVES);
    expect(loadResults()).toMatchObject([{ rules: 'giza', won: false }]);
    game.restartGame();
    expect(loadResults()).toHaveLength(1);
  });

  test('a win after undoing a lost Giza game replaces its loss', () => {
    const { moves } = solveBoard(createInitialBoard(LOST_GIZA.rules, LOST_GIZA.deck), { goal: 'any' });
    playSolo(LOST_GIZA, [...LOSING_MOVES, ...LOSING_MOVES.map(() => 'undo'), ...moves]);
    expect(loadResults()).toMatchObject([{ won: true }]);
  });

  test('records once a Giza game that release 0.1.0 saved as lost', () => {
    playSolo(LOST_GIZA, LOSING_MOVES);
    const save = { ...JSON.parse(localStorage.getItem('pyramid.solo.giza')), id: undefined };
    stubEmptyStorage();
    localStorage.setItem('pyramid.solo.giza', JSON.stringify(save));
    recordMigratedLosses();
    expect(loadResults()).toMatchObject([{ won: false }]);
    new SoloGame(loadGame(LOST_GIZA.rules)).restartGame();
    expect(loadResults()).toHaveLength(1);
  });

  test.for([
    ['Solve or a review', () => markDealRevealed(PYRAMID_FIRST.deck)],
    ['a hint in an earlier game', () => playSolo({ deck: PYRAMID_FIRST.deck }, []).markHinted()],
  ])('a win after %s on the same deal is hinted', ([, revealDeal]) => {
    revealDeal();
    playWin();
    expect(loadResults()).toMatchObject([{ won: true, hinted: true }]);
  });

  test('records no result for a game with givenMoves > 0', () => {
    const { deck, moves } = PYRAMID_FIRST;
    expect(playSolo({ deck, moves: moves.slice(0, -1) }, moves.slice(-1)).status).toBe('won');
    expect(loadResults()).toEqual([]);
  });
});

test('loadResults skips a corrupt line, and setPar replaces deck with par', () => {
  playWin();
  localStorage.setItem('pyramid.results', `${localStorage.getItem('pyramid.results')}\n{"version":1,"at`);
  playWin();
  setPar(loadResults()[1].id, { moves: PYRAMID_FIRST.moves, shortest: true });
  expect(loadResults().map(({ deck, par }) => [typeof deck, par])).toEqual([
    ['string', undefined],
    ['undefined', 16],
  ]);
});

test('hinted wins count as wins and are excluded from best and median values', () => {
  const buildWin = (timeMs, moves, overrides = {}) => ({
    won: true,
    hinted: false,
    timeMs,
    moves,
    par: 40,
    ...overrides,
  });
  const results = [
    buildWin(90, 50),
    buildWin(70, 60),
    buildWin(1, 40, { hinted: true }),
    { won: false },
    buildWin(200, 43),
    buildWin(80, 70, { par: undefined }),
  ];
  expect(summarizeResults(results)).toMatchObject({
    playedCount: 6,
    winCount: 5,
    hintedWinCount: 1,
    streak: 2,
    bestStreak: 3,
    timeMs: { best: 70, median: 85 },
    moves: { best: 43, median: 55 },
    overPar: { best: 3, median: 10 },
  });
});

describe('export and import', () => {
  function exportAndClearStorage() {
    playWin();
    playSolo({ deck: CARDS }, ['draw', 'draw']);
    const [file, results] = [exportBackup(), loadResults()];
    stubEmptyStorage();
    return { file, results };
  }

  test('imports results and games in progress into empty storage, idempotently', () => {
    const { file, results } = exportAndClearStorage();
    expect(importBackup(file).value).toEqual({
      resultCount: 1,
      gameCount: 1,
      skippedResultCount: 0,
      skippedGames: [],
    });
    expect(importBackup(JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')).value).toEqual({
      resultCount: 0,
      gameCount: 0,
      skippedResultCount: 1,
      skippedGames: [{ rules, reason: 'duplicate' }],
    });
    expect([loadResults(), loadGame(rules).log.length]).toEqual([results, 2]);
  });

  test('does not overwrite a game in progress', () => {
    const { file } = exportAndClearStorage();
    playSolo({ deck: CARDS }, ['6d+7s']);
    expect(importBackup(file).value.skippedGames).toEqual([{ rules, reason: 'occupied' }]);
    expect(loadGame(rules).log).toEqual([['6d+7s', 1000]]);
  });

  test('imports a result’s rules and deck in canonical notation', () => {
    const { file, results } = exportAndClearStorage();
    importBackup(file.replaceAll(' ', '\u00a0').replace('"rules":"pyramid"', '"rules":"Pyramid"'));
    expect(loadResults()).toEqual(results);
  });

  const removeIds = (file) => file.replace(/"id":"[^"]*",/g, '');

  test.for([
    ['this release', (file) => file],
    ['release 0.1.0', removeIds],
  ])(
    'a file of %s that is imported and played out on two devices counts each game once',
    ([, convertFile]) => {
      playWin();
      playSolo({ deck: PYRAMID_FIRST.deck }, PYRAMID_FIRST.moves.slice(0, 3));
      const file = convertFile(exportBackup());
      const laterFiles = [PYRAMID_FIRST.moves.slice(3), []].map((moves) => {
        stubEmptyStorage();
        importBackup(file);
        const game = new SoloGame(loadGame(rules));
        for (const move of moves) game.playMove(move);
        game.abandonGame();
        return exportBackup();
      });
      expect(loadResults().map(({ won }) => won)).toEqual([true, false]);
      laterFiles.forEach(importBackup);
      expect(loadResults().map(({ won }) => won)).toEqual([true, true]);
      expect(importBackup(file).value.skippedGames).toEqual([{ rules, reason: 'finished' }]);
    },
  );

  test('fails and changes nothing if the results do not fit in storage after the game', () => {
    const { file } = exportAndClearStorage();
    stubEmptyStorage(JSON.stringify(JSON.parse(file).games[0]).length + 10);
    expect(importBackup(file).reason).toContain('storage is full');
    expect([loadResults(), loadGame(rules)]).toEqual([[], undefined]);
  });

  test.for([
    [(file) => file.slice(0, -9), 'not a whole file'],
    [() => 'null', 'not a whole file'],
    [(file) => file.replace('"version":1', '"version":2'), 'newer version'],
    [(file) => file.replace('"version":1', '"version":"1"'), 'not a whole file'],
    [(file) => file.replace('"deck":"Ks', '"deck":"Xs'), 'Result 1 in that file is damaged'],
    [(file) => file.replace('"won":true', '"won":"yes"'), 'Result 1 in that file is damaged'],
    [(file) => file.replace('"draw"', '"Ks"'), 'Game 1 in that file is damaged'],
  ])('rejects invalid file %# with its reason, and writes nothing', ([corruptFile, reason]) => {
    expect(importBackup(corruptFile(exportAndClearStorage().file)).reason).toContain(reason);
    expect(Object.keys(localStorage)).toEqual([]);
  });
});
