// Checks the stored games against the rules and against the client history.
import type { Database } from '../../../apps/server/src/platform/db/database.ts';
import {
  decodeDeck,
  decodeMoves,
  getMoveTime,
} from '../../../apps/server/src/domain/games/model/encoding.ts';
import { toRatingPoints } from '../../../apps/server/src/domain/ratings/rating-model.ts';
import { getPlace, playMove, getRuleSet, startRun } from '../../../packages/core/src/rules/index.ts';
import { type GameRecord, buildMoveKey, type ClientHistory, formatOutcome } from './client-history.ts';
import type { ViolationKind, ViolationMonitor } from './violation-monitor.ts';

const loadGames = ({ prisma }: Database) =>
  prisma.game.findMany({
    orderBy: { endsAt: 'asc' },
    include: { runs: { orderBy: { seat: 'asc' } }, race: true, dailyEntry: true, deadline: true },
  });

type StoredGame = Awaited<ReturnType<typeof loadGames>>[number];
type ReplayedRun = ReturnType<typeof replayRun>;
type Expect = (condition: boolean, kind: ViolationKind, detail: string) => void;

export async function auditDatabase(
  db: Database,
  history: ClientHistory,
  monitor: ViolationMonitor,
): Promise<void> {
  const ranToCompletion = !monitor.signal.aborted;
  const createExpect =
    (subject: string): Expect =>
    (condition, kind, detail) => {
      if (!condition) monitor.report(kind, `${subject}: ${detail}`);
    };

  const games = await loadGames(db);
  const storedIds = new Set(games.map(({ id }) => id));
  for (const id of history.games.keys())
    createExpect(`Game ${id}`)(storedIds.has(id), 'lost', 'it is not stored.');

  for (const game of games) {
    const expect = createExpect(`Game ${game.id}`);
    // A request whose response was lost creates a game that no client knows.
    if (ranToCompletion && history.games.has(game.id))
      expect(game.phase === 'over', 'result', 'it never ended.');
    const record = history.getGame(game.id);
    const runs = game.runs.map((run) => replayRun(game, run, history, expect));
    checkDisclosures(game, runs, record, expect);
    checkResult(game, runs, record, expect);
  }
  await checkRatings(db, games, createExpect('Ratings'));
}

function replayRun(
  game: StoredGame,
  stored: StoredGame['runs'][number],
  history: ClientHistory,
  expect: Expect,
) {
  const { submitted, reported } = history.getRun(game.id, stored.playerId);
  const log = Buffer.from(stored.log);
  const moves = decodeMoves(log);
  expect(
    moves.length === stored.seq,
    'duplicated',
    `the log has ${moves.length} moves, but seq is ${stored.seq}.`,
  );
  const missing = reported.findIndex((move, index) => index in reported && move !== moves[index]);
  expect(
    missing < 0,
    'lost',
    `move ${missing + 1} was reported as ${reported[missing]}, but the stored log differs.`,
  );

  let state = startRun(getRuleSet(game.rules), decodeDeck(game.deck));
  const seenAfter = [state.seenCount];
  for (const move of moves) {
    const next = playMove(state, move);
    const wasSubmitted = submitted.has(buildMoveKey(state, move));
    expect(wasSubmitted, 'duplicated', `no client submitted move ${state.moveCount + 1}, ${move}.`);
    expect(next.ok, 'illegal', `move ${state.moveCount + 1}, ${move}, is illegal.`);
    if (!next.ok || !wasSubmitted) break;
    state = next.value;
    seenAfter.push(state.seenCount);
  }
  const { fewestLeft, scoredAtMove } = state;
  const standing = { fewestLeft, timeMs: getMoveTime(log, scoredAtMove), ended: true };
  return { ...stored, moves, seenAfter, scoredAtMove, standing };
}

/** Cards are revealed in deck order, so a run that has seen n cards may receive only the first n. */
function checkDisclosures(
  game: StoredGame,
  runs: ReplayedRun[],
  { disclosures }: GameRecord,
  expect: Expect,
): void {
  const deck = decodeDeck(game.deck);
  for (const { cards, boards, message } of disclosures) {
    const getSeenCount = ({ playerId, moveCount }: (typeof boards)[number]): number =>
      runs.find((run) => run.playerId === playerId)?.seenAfter[moveCount] ?? 0;
    const seen = Math.max(0, ...boards.map(getSeenCount));
    const unseen = cards.filter((card) => deck.indexOf(card) >= seen);
    expect(unseen.length === 0, 'leak', `${unseen.join(' ')} had not been seen: ${message}`);
  }
}

function checkResult(game: StoredGame, runs: ReplayedRun[], record: GameRecord, expect: Expect): void {
  const outcome = formatOutcome(runs.map((run) => ({ ...run, rating: { change: run.ratingChange } })));
  for (const reported of record.reportedOutcomes)
    expect(reported === outcome, 'result', `a server reported a different outcome: ${reported}`);
  for (const shown of record.shownOutcomes)
    expect(shown === outcome, 'diverged', `a client displayed a different outcome: ${shown}`);

  const isOver = game.phase === 'over';
  expect(isOver === !game.deadline, 'result', 'a deadline must exist if and only if the game is not over.');
  if (!isOver) return;
  const standings = runs.map(({ standing }) => standing);
  for (const { end, place, wins, standing, scoredAtMove } of runs) {
    const expected = end === 'void' ? null : getPlace(standing, standings);
    expect(end !== null && place === expected, 'result', `a run has place ${place}, expected ${expected}.`);
    expect(wins <= (place === 1 ? 1 : 0), 'result', `a run in place ${place} has ${wins} wins.`);
    const entry = game.dailyEntry;
    if (!entry) continue;
    const isListed =
      entry.fewestLeft === standing.fewestLeft &&
      entry.timeMs === standing.timeMs &&
      entry.moves === scoredAtMove;
    expect(isListed && entry.listed, 'result', 'the daily entry does not match the replayed log.');
  }
}

/** Each rated game must start from the player's previous rating, and the stored rating must equal the last one. */
async function checkRatings({ prisma }: Database, games: StoredGame[], expect: Expect): Promise<void> {
  const unrated = { points: toRatingPoints(), games: 0 };
  const expected = new Map<string, typeof unrated>();
  for (const { id, rules, phase, race, runs } of games) {
    for (const { playerId, end, rating, ratingChange } of runs) {
      const counts = phase === 'over' && race?.rated === true && end !== 'void';
      expect(
        counts === (ratingChange !== null),
        'rating',
        `game ${id} has an unexpected ratingChange of ${ratingChange}.`,
      );
      if (!counts) continue;
      const { points, games } = expected.get(`${playerId} ${rules}`) ?? unrated;
      expect(rating === points, 'rating', `game ${id} started from ${rating}, not ${points}.`);
      expected.set(`${playerId} ${rules}`, { points: points + (ratingChange ?? 0), games: games + 1 });
    }
  }

  const stored = await prisma.rating.findMany();
  expect(stored.length === expected.size, 'rating', `${stored.length} are stored, not ${expected.size}.`);
  for (const rating of stored) {
    const { points, games } = expected.get(`${rating.playerId} ${rating.variant}`) ?? unrated;
    expect(
      toRatingPoints(rating) === points && rating.games === games,
      'rating',
      `${rating.playerId} has ${toRatingPoints(rating)} from ${rating.games} games, not ${points} from ${games}.`,
    );
  }
}
