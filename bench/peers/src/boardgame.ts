// boardgame.io: the state is plain data, a move is a reducer, and `playerView` filters hidden state.
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import {
  formatDeck,
  maskUnseenCards,
  type Move,
  playMove,
  getProgress,
  replayMoves,
  getRuleSet,
  unwrapResult,
  type KnownDeck,
} from '../../../packages/core/src/rules/index.ts';

// Its subpaths resolve only as CommonJS.
const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core') as typeof import('boardgame.io/core');
const { Server } = require('boardgame.io/server') as typeof import('boardgame.io/server');
const { PostgresStore } = require('bgio-postgres') as typeof import('bgio-postgres');

type RaceClient = ReturnType<typeof getProgress> & { moves: string; moveCount: number; seen: number };

/** Decks and logs are single strings, which its reducer and serializer handle fastest. */
interface State {
  deck: string;
  racers: Record<string, RaceClient>;
}

const RULES = getRuleSet('pyramid');

/** Runs are cached outside the state, to avoid storing a board or replaying the log on each move. */
const runs = new Map<string, ReturnType<typeof replayLog>>();
const replayLog = (deck: string, moves: string) =>
  unwrapResult(replayMoves(RULES, deck.split(' ') as KnownDeck, moves.split(' ').filter(Boolean) as Move[]));

const pyramid: Game<State & { id: string }, Record<string, unknown>, { id: string; deck: KnownDeck }> = {
  name: 'pyramid',
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },

  setup(_, { id, deck } = { id: '', deck: [] }) {
    const run = replayLog(formatDeck(deck), '');
    const racer = { ...getProgress(run), moves: '', moveCount: 0, seen: run.seenCount };
    return { id, deck: formatDeck(deck), racers: { 0: racer, 1: { ...racer } } };
  },

  moves: {
    play: {
      client: false,
      ignoreStaleStateID: true,
      redact: true,
      move({ G, playerID }, move: Move) {
        const [key, moves] = [`${G.id} ${playerID}`, G.racers[playerID]?.moves ?? ''];
        const next = playMove(runs.get(key) ?? replayLog(G.deck, moves), move);
        if (!next.ok) return INVALID_MOVE;
        const run = next.value;
        runs.set(key, run);
        G.racers[playerID] = {
          ...getProgress(run),
          moves: `${moves} ${move}`,
          moveCount: run.moveCount,
          seen: run.seenCount,
        };
        return undefined;
      },
    },
  },

  playerView: ({ G, playerID }) =>
    Object.entries(G.racers).map(([id, { moves, moveCount, seen, ...progress }]) =>
      playerID && playerID !== id
        ? progress
        : {
            ...progress,
            moves,
            moveCount,
            deck: formatDeck(maskUnseenCards(G.deck.split(' ') as KnownDeck, seen)),
          },
    ),
};

const { DATABASE_URL, PORT } = process.env;
const server = Server({
  games: [pyramid],
  origins: [],
  db: DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false }) : undefined,
});
// `port` is passed to `listen` unchanged, which is the only way to bind to loopback.
await server.run({ port: { port: Number(PORT), host: '127.0.0.1' } as never }, () => console.log('Serving'));
