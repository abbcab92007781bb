import type { GameSocket } from '../../../apps/web/src/lib/socket/socket.ts';
import type {
  GameView,
  MoveAck,
  MoveRequest,
  MovesEvent,
  WatchAck,
} from '../../../packages/core/src/protocol/index.ts';
import type { Card } from '../../../packages/core/src/rules/index.ts';
import type { Disclosure, ClientHistory } from './client-history.ts';
import type { ViolationMonitor } from './violation-monitor.ts';

const CARD = /\b[2-9ATJQK][cdhs]\b/g;

/** The only error codes that a client sending legal moves may receive. */
const EXPECTED_ERROR_CODES = ['retry', 'out-of-sync', 'not-playing'];

/** Records every message that one tab receives in `ClientHistory`, before the client code handles it. */
export class MessageRecorder {
  readonly #history: ClientHistory;
  readonly #monitor: ViolationMonitor;
  viewerId: string | null = null;

  /** The games in which this tab has a run, and those in which it has received the end of that run. */
  readonly #seatedIn = new Set<string>();
  readonly #endedIn = new Set<string>();

  constructor(history: ClientHistory, monitor: ViolationMonitor) {
    this.#history = history;
    this.#monitor = monitor;
  }

  attach(socket: GameSocket, onWatching: () => void): void {
    socket.onAny((event: string, payload: unknown) => {
      if (event === 'game') this.recordView(payload as GameView);
      else if (event === 'moves') this.#recordMoves(payload as MovesEvent);
      else this.assertNoCards(payload);
    });

    type Reply = (timeoutError: Error | null, response?: unknown) => void;
    const emit = socket.emit.bind(socket) as (event: string, request: unknown, reply: Reply) => GameSocket;
    const recordingEmit: typeof emit = (event, request, reply) => {
      const { gameId } = request as { gameId: string };
      const expectNoLoss = event === 'watch' ? this.#history.expectNoLoss(gameId) : undefined;
      return emit(event, request, (timeoutError, response) => {
        const watched = response as WatchAck | undefined;
        if (expectNoLoss && watched?.ok) {
          expectNoLoss(watched.game);
          this.recordView(watched.game, watched);
          onWatching();
        } else if (event === 'move' && response)
          this.#recordMoveAck(request as MoveRequest, response as MoveAck);
        else this.assertNoCards(response);
        reply(timeoutError, response);
      });
    };
    Object.assign(socket, { emit: recordingEmit });
  }

  recordView(game: GameView, message: unknown = game): void {
    this.#history.recordView(game);
    const own = game.runs.find((run) => run.playerId === this.viewerId);
    if (own) this.#seatedIn.add(game.id);
    if (own?.end) this.#endedIn.add(game.id);

    if (game.race && game.phase === 'over') return;
    const hasStarted = game.phase === 'playing' || game.phase === 'over';
    // No simulated client is authorized to view another player's daily run.
    const seesAll = game.race !== null && own?.end !== null;
    const open = game.runs.filter((run) => hasStarted && (seesAll || run === own));
    const boards = open.map(({ playerId, moves }) => ({ playerId, moveCount: moves?.length ?? 0 }));
    this.#recordDisclosure(game.id, message, boards);
  }

  assertNoCards(message: unknown): void {
    const text = JSON.stringify(message ?? null);
    if (text.match(CARD)) this.#monitor.report('leak', `The message must contain no card: ${text}`);
  }

  #recordMoves(event: MovesEvent): void {
    const { gameId, playerId, seq, moves } = event;
    this.#history.recordMoves(gameId, playerId, seq, moves);
    const maySee = playerId === this.viewerId || !this.#seatedIn.has(gameId) || this.#endedIn.has(gameId);
    const boards = maySee ? [{ playerId, moveCount: seq - 1 + moves.length }] : [];
    this.#recordDisclosure(gameId, event, boards);
  }

  #recordMoveAck({ gameId, seq, move }: MoveRequest, response: MoveAck): void {
    const playerId = this.viewerId ?? '';
    if (response.ok) this.#history.recordMoves(gameId, playerId, seq, [move]);
    else if (!EXPECTED_ERROR_CODES.includes(response.code))
      this.#monitor.report('illegal', `Move ${seq} in ${gameId}, ${move}, was rejected: ${response.message}`);
    this.#recordDisclosure(gameId, response, response.ok ? [{ playerId, moveCount: seq }] : []);
  }

  #recordDisclosure(gameId: string, payload: unknown, boards: Disclosure['boards']): void {
    const message = JSON.stringify(payload);
    const cards = [...new Set(message.match(CARD))] as Card[];
    if (cards.length > 0) this.#history.getGame(gameId).disclosures.push({ cards, boards, message });
  }
}
