// The simulated workloads: races, quick matches and dailies.
import { findOwnRun } from '../../../apps/web/src/domain/game-sync/own-log.ts';
import {
  DAILY_VARIANTS,
  type DailyVariant,
  type GameView,
  type NewRace,
  type Seek,
} from '../../../packages/core/src/protocol/index.ts';
import {
  MAX_DEAL_NUMBER,
  createNumberedDeck,
  createInitialBoard,
  getRuleSet,
  VARIANT_IDS,
} from '../../../packages/core/src/rules/index.ts';
import { solveBoard } from '../../../packages/core/src/solver/index.ts';
import type { Random } from '../random.ts';
import type { Simulation, GameScope } from './simulation.ts';
import { playGame } from './play-game.ts';
import type { Tab } from './tab.ts';

const CONCURRENT_RACES = 4;
const CONCURRENT_DAILIES = 2;
/** The second match covers players with an existing rating. More would widen the rating gap and delay matching. */
const MATCHES_PER_PAIR = 2;
const SEEK_INTERVAL_MS = 500;

/** Resolves when the simulation has stopped or has been aborted. */
export async function runWorkloads(simulation: Simulation, random: Random): Promise<void> {
  const workloads = [
    ...Array<typeof playRace>(CONCURRENT_RACES).fill(playRace),
    ...Array<typeof playDaily>(CONCURRENT_DAILIES).fill(playDaily),
    // One pair for each variant, so that they can only be matched with each other.
    ...DAILY_VARIANTS.map(
      (variant) => (_: Simulation, scope: GameScope) => playQuickMatches(simulation, scope, variant),
    ),
  ];
  await Promise.all(
    workloads.map((play, index) =>
      simulation.monitor.reportRejection(simulation.playUntilStopped(random.fork(`table ${index}`), play)),
    ),
  );
}

/** Most races end by `/finish`, some by a clear and some by the time limit. */
async function playRace(simulation: Simulation, scope: GameScope): Promise<void> {
  const { random } = scope;
  const isToBeCleared = random.isOneIn(4);
  const settings = {
    rules: isToBeCleared ? 'pyramid' : random.pick(VARIANT_IDS),
    seats: random.nextInteger(2, 4),
    timeLimitS: random.isOneIn(4) ? 5 : 3600,
    dealNumber: random.nextInteger(1, MAX_DEAL_NUMBER),
  } satisfies NewRace;
  const board = createInitialBoard(getRuleSet(settings.rules), createNumberedDeck(settings.dealNumber));
  const line = (isToBeCleared && solveBoard(board, { goal: 'any' }).moves) || [];

  const host = await simulation.openTab(scope, 'new player');
  const { id: gameId } = await host.post<GameView>('/races', settings);
  const players = [host];
  while (players.length < settings.seats) players.push(await simulation.openTab(scope, 'new player'));
  const spectators = [
    await simulation.openTab(scope, 'anonymous'),
    await simulation.openTab(scope, 'new player'),
  ];
  for (const guest of players.slice(1)) await guest.post(`/games/${gameId}/join`);
  for (const tab of [...players, ...spectators]) tab.watchGame(gameId);

  await Promise.all(players.map((player) => maintainReady(simulation, player, gameId)));
  await playGame(simulation, scope, { gameId, players, spectators, line });
  simulation.played.race += 1;
}

/** Repeats `/ready`, because a disconnect resets the player's `ready` flag. */
async function maintainReady({ monitor }: Simulation, tab: Tab, gameId: string): Promise<void> {
  await monitor.waitUntil(
    `the lobby ${gameId} to close`,
    async () => {
      const { state } = tab;
      if (state?.game.phase !== 'waiting') return state;
      if (!findOwnRun(state)?.ready) await tab.post(`/games/${gameId}/ready`, {}, 'not-waiting');
      return false;
    },
    { intervalMs: 100 },
  );
}

async function playQuickMatches(
  simulation: Simulation,
  scope: GameScope,
  variant: DailyVariant,
): Promise<void> {
  const players = [
    await simulation.openTab(scope, 'new player', simulation.endpoints[0]),
    await simulation.openTab(scope, 'new player', simulation.endpoints.at(-1)),
  ];
  const spectator = await simulation.openTab(scope, 'anonymous');
  for (let match = 0; match < MATCHES_PER_PAIR; match += 1) {
    const gameId = await simulation.monitor.waitUntil(
      `a match of ${variant}`,
      async () => {
        if (simulation.isStopping) return true;
        const seeks = await Promise.all(players.map((player) => player.post<Seek>('/seeks', { variant })));
        return seeks.find((seek) => seek.gameId)?.gameId;
      },
      { intervalMs: SEEK_INTERVAL_MS },
    );
    if (gameId === true) return;
    for (const tab of [...players, spectator]) tab.watchGame(gameId);
    await playGame(simulation, scope, { gameId, players, spectators: [spectator] });
    simulation.played['quick match'] += 1;
  }
}

export async function startDaily(simulation: Simulation, scope: GameScope, variant: DailyVariant) {
  const player = await simulation.openTab(scope, 'new player');
  const { id: gameId } = await player.post<GameView>(`/daily/${variant}/start`);
  player.watchGame(gameId);
  return { gameId, player };
}

async function playDaily(simulation: Simulation, scope: GameScope): Promise<void> {
  const { gameId, player } = await startDaily(simulation, scope, scope.random.pick(DAILY_VARIANTS));
  // This client is not authorized, so it must receive no card.
  (await simulation.openTab(scope, 'anonymous')).watchGame(gameId);
  await playGame(simulation, scope, { gameId, players: [player] });
  simulation.played.daily += 1;
}
