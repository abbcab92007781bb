import { CARDS, formatDeck, maskUnseenCards, replayMoves, getRuleSet } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { RacerBuilder } from './racers.ts';

const rules = getRuleSet('pyramid');
const createRunView = (playerId, kind, moves = [], revealedCount = 52) => ({
  playerId,
  kind,
  end: null,
  deck: formatDeck(maskUnseenCards(CARDS, revealedCount)),
  moves,
});
const createState = (runs, pending = []) => ({
  game: { runs },
  viewerId: 'me',
  presence: { present: [] },
  pending,
});

test('a ghost is never isYou, and only a player is ever isDisconnected', () => {
  const runs = [
    createRunView('ben', 'player'),
    createRunView('bot-easy', 'bot'),
    createRunView('me', 'ghost'),
  ];
  const racers = new RacerBuilder(rules).buildRacers(createState(runs));
  expect(racers.map(({ isYou, isDisconnected }) => [isYou, isDisconnected])).toEqual([
    [false, true],
    [false, false],
    [false, false],
  ]);
});

test('a pending move extends the cached run, its ack reuses it, and opponents keep their identity', () => {
  const builder = new RacerBuilder(rules);
  const [ownRun, opponentRun] = [
    createRunView('me', 'player', ['draw']),
    createRunView('ben', 'player', ['draw']),
  ];
  const before = builder.buildRacers(createState([ownRun, opponentRun]));
  const afterTap = builder.buildRacers(createState([ownRun, opponentRun], ['6d+7s']));
  const afterAck = builder.buildRacers(
    createState([createRunView('me', 'player', ['draw', '6d+7s']), opponentRun]),
  );
  expect(afterTap[0].run.undoStack.board).toBe(before[0].run.board);
  expect(afterAck[0].run).toBe(afterTap[0].run);
  expect(afterAck[1]).toBe(before[1]);
});

test('the run equals a full replay after a revealed card, a rollback and a diverged log', () => {
  const builder = new RacerBuilder(rules);
  for (const [moves, pending, revealedCount] of [
    [[], ['draw'], 28],
    [['draw'], ['6d+7s'], 29],
    [['draw'], [], 29],
    [['6d+7s', 'draw'], [], 29],
  ]) {
    const [{ run }] = builder.buildRacers(
      createState([createRunView('me', 'player', moves, revealedCount)], pending),
    );
    expect(run).toEqual(
      replayMoves(rules, maskUnseenCards(CARDS, revealedCount), [...moves, ...pending]).value,
    );
  }
});
