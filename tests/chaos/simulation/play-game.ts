// Plays one game from its first move to its result.
import { isDeepStrictEqual } from 'node:util';
import {
  canUndo,
  updateDigest,
  getLegalMoves,
  type Move,
  playMove,
  getProgress,
  type Run,
} from '../../../packages/core/src/rules/index.ts';
import { formatOutcome } from '../checks/client-history.ts';
import type { Random } from '../random.ts';
import type { Simulation, ActiveRun, GameScope } from './simulation.ts';
import type { Tab } from './tab.ts';

/** A player stops moving at this many unacknowledged moves. */
const MAX_PENDING = 8;

interface GameSetup {
  readonly gameId: string;
  readonly players: readonly Tab[];
  readonly spectators?: readonly Tab[];
  /** For the first player. */
  readonly line?: readonly Move[];
  /** The move count for each player. Overrides `movesPerRun`. */
  readonly moves?: number;
}

/** Every tab must already be watching the game. */
export async function playGame(simulation: Simulation, scope: GameScope, setup: GameSetup): Promise<void> {
  const { monitor, history, loadProfile } = simulation;
  const { gameId, players, spectators = [], line = [] } = setup;
  const seats = players.map((tab, index): ActiveRun => ({
    scope,
    gameId,
    tabs: [tab],
    line: index === 0 ? line : [],
    movesLeft: setup.moves ?? scope.random.nextInteger(...loadProfile.movesPerRun),
    isPinned: false,
  }));
  await Promise.all(
    seats.map((seat, index) => playRun(simulation, seat, scope.random.fork(`seat ${index}`))),
  );

  // Checked before the game ends, because the final snapshot would mask a diverged client.
  const tabs = [...seats.flatMap((seat) => seat.tabs), ...spectators];
  const findDivergedTabs = () => tabs.filter((tab) => !isSynchronized(simulation, tab, players));
  await monitor.waitUntil(
    () => `clients to catch up with ${gameId}: ${JSON.stringify(findDivergedTabs().map((tab) => tab.state))}`,
    () => findDivergedTabs().length === 0,
    { kind: 'diverged' },
  );

  for (const player of players) await player.post(`/games/${gameId}/finish`);
  for (const tab of tabs) {
    const { game } = await monitor.waitUntil(
      `a client to show the end of ${gameId}`,
      () => tab.state?.game.phase === 'over' && tab.state.pending.length === 0 && tab.state,
      { kind: 'diverged' },
    );
    history.getGame(gameId).shownOutcomes.add(formatOutcome(game.runs));
  }
}

async function playRun(simulation: Simulation, seat: ActiveRun, random: Random): Promise<void> {
  const { monitor, loadProfile } = simulation;
  const [first] = seat.tabs;
  await monitor.waitUntil(`${seat.gameId} to start`, () => first.run ?? first.state?.game.phase === 'over');
  simulation.seats.add(seat);
  do {
    // A player's tabs move concurrently, so that their moves conflict.
    for (const tab of seat.tabs) {
      for (let burst = random.nextInteger(1, 3); burst > 0; burst -= 1) {
        if ((tab.state?.pending.length ?? 0) >= MAX_PENDING) break;
        if (tab.play((run) => chooseMove(run, seat.line, random))) seat.movesLeft -= 1;
      }
    }
    await monitor.pause(random.nextInteger(...loadProfile.pauseMs));
  } while (seat.isPinned || (seat.movesLeft > 0 && first.run && !simulation.isStopping));
  simulation.seats.delete(seat);
}

/** Returns `undefined` while the next move of `line` needs a card that the server has not revealed yet. */
function chooseMove(run: Run, line: readonly Move[], random: Random): Move | undefined {
  const next = line[run.moveCount];
  if (next && line.slice(0, run.moveCount).reduce(updateDigest, 0) === run.digest)
    return playMove(run, next).ok ? next : undefined;

  const moves = getLegalMoves(run.board);
  if (canUndo(run) && (moves.length === 0 || random.isOneIn(4))) return 'undo';
  return moves.length > 0 ? random.pick(moves) : undefined;
}

/** Sends no request: a request would refresh the server's cache and mask a failure to recover by itself. */
function isSynchronized({ history }: Simulation, { state }: Tab, players: readonly Tab[]): boolean {
  if (state?.pending.length !== 0 || state.stalled || state.game.phase === 'countdown') return false;
  return state.game.runs.every(({ playerId, moves, cardsLeft, fewestLeft, cleared, end }) => {
    if (moves) return isDeepStrictEqual(moves, history.getRun(state.game.id, playerId).reported);
    const run = players.find((player) => player.playerId === playerId)?.run;
    return run ? isDeepStrictEqual({ cardsLeft, fewestLeft, cleared }, getProgress(run)) : end !== null;
  });
}
