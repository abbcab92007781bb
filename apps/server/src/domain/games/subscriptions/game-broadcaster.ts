import { setImmediate } from 'node:timers/promises';
import type { TaskScheduler } from '../../../platform/scheduler/task-scheduler.ts';
import type { Client } from '../../../platform/sockets/client.ts';
import { type EncodedPacket, encodeEvent, sendPacket } from '../../../platform/sockets/packets.ts';
import type { Clock } from '../../../platform/time/clock.ts';
import { type Game, listAdvancedRuns, listAllRuns, type PlayerRun } from '../model/game.ts';
import { buildGameView, buildMovesEvent, buildProgressEvent, canSeeBoard } from '../model/view.ts';
import type { GameCache } from '../service/game-cache.ts';
import type { SubscriptionRegistry } from './subscription-registry.ts';

/** The spectators written to in one event-loop turn, which takes one or two milliseconds. */
const CHUNK_SIZE = 100;
/** A chunk has fewer spectators if their packets would exceed this, as those of a game with long logs do. */
const CHUNK_BYTES = 512 * 1024;

const getChunkSize = (bytesPerClient: number): number =>
  Math.min(CHUNK_SIZE, Math.ceil(CHUNK_BYTES / bytesPerClient));

/** In JSON, a move and its time take about three times their stored size. */
const estimateViewBytes = (game: Game): number =>
  listAllRuns(game).reduce((sum, run) => sum + 3 * run.log.length, 0);

interface BroadcastPacket extends EncodedPacket {
  /** The players whose sockets are not sent the packet. */
  readonly excludedIds?: readonly (string | null)[];
}

function sendUnlessExcluded(client: Client, packet: BroadcastPacket): void {
  if (!packet.excludedIds?.includes(client.data.playerId)) sendPacket(client, packet);
}

/** The updates that a game's spectators have not been sent yet. */
interface PendingUpdates {
  /** The game as last sent to them, or undefined if it has since changed by more than moves. */
  lastSent: Game | undefined;
  /** The latest packet for each key. */
  readonly packets: Map<string, BroadcastPacket>;
}

interface BroadcasterDependencies {
  readonly cache: GameCache;
  readonly subscriptions: SubscriptionRegistry;
  readonly scheduler: TaskScheduler;
  readonly now: Clock;
}

/**
 * Pushes each cache update to the sockets that watch the game, filtered for each viewer. Racers are sent it at once.
 * Spectators are sent it in chunks, and updates made meanwhile are merged, so racers never wait for spectators and the
 * backlog is never larger than the game.
 */
export class GameBroadcaster {
  readonly #deps: BroadcasterDependencies;
  readonly #pendingByGameId = new Map<string, PendingUpdates>();

  constructor(deps: BroadcasterDependencies) {
    this.#deps = deps;
  }

  start(): void {
    this.#deps.cache.on('changed', (game) => {
      // A racer's tabs share one packet.
      const packets = new Map<string | null, EncodedPacket>();
      this.#sendToRacers(game, ({ data: { playerId } }) =>
        packets.getOrInsertComputed(playerId, () => this.#encodeGame(game, playerId)),
      );
      this.#sendToSpectators(game, (pending) => (pending.lastSent = undefined));
    });
    this.#deps.cache.on('moved', (game, previous, senderId) => {
      for (const [run, previousRun] of listAdvancedRuns(game, previous))
        this.#sendToRacers(
          game,
          (client) => client.id !== senderId && encodeMoves(game, run, previousRun, client.data.playerId),
        );
      this.#sendToSpectators(game, () => null, previous);
    });
  }

  /** For events that are not part of the game's state. Spectators may receive only the latest packet for each `key`. */
  broadcastPacket(game: Game, key: string, packet: BroadcastPacket): void {
    this.#sendToRacers(game, () => packet);
    this.#sendToSpectators(game, (pending) => pending.packets.set(key, packet));
  }

  #encodeGame(game: Game, viewerId: string | null): EncodedPacket {
    return encodeEvent('game', buildGameView(game, viewerId, this.#deps.now()));
  }

  #sendToRacers(game: Game, getPacket: (client: Client) => BroadcastPacket | false): void {
    for (const client of this.#deps.subscriptions.listRacerClients(game)) {
      const packet = getPacket(client);
      if (packet) sendUnlessExcluded(client, packet);
    }
  }

  #sendToSpectators(game: Game, addUpdate: (pending: PendingUpdates) => unknown, lastSent = game): void {
    const inProgress = this.#pendingByGameId.get(game.id);
    if (inProgress) {
      addUpdate(inProgress);
      return;
    }
    const spectators = this.#deps.subscriptions.listSpectatorClients(game);
    if (spectators.length === 0) return;
    const pending: PendingUpdates = { lastSent, packets: new Map() };
    addUpdate(pending);
    const viewBytes = pending.lastSent ? 0 : estimateViewBytes(game);
    if (spectators.length > getChunkSize(viewBytes)) {
      this.#pendingByGameId.set(game.id, pending);
      this.#deps.scheduler.runTask(() => this.#sendInChunks(game.id, pending));
    } else
      for (const packet of this.#takePackets(pending, game))
        for (const client of spectators) sendUnlessExcluded(client, packet);
  }

  async #sendInChunks(gameId: string, pending: PendingUpdates): Promise<void> {
    const { cache, subscriptions } = this.#deps;
    try {
      await setImmediate();
      for (let game = cache.getGame(gameId); game; game = cache.getGame(gameId)) {
        const packets = this.#takePackets(pending, game);
        if (packets.length === 0) return;
        const chunkSize = getChunkSize(packets.reduce((sum, { frame }) => sum + frame.length, 0));
        for (const spectators = subscriptions.listSpectatorClients(game); spectators.length > 0;) {
          // A spectator who has since taken a seat must get only the racers' view.
          const racers = subscriptions.listRacerClients(cache.getGame(gameId) ?? game);
          const chunk = spectators.splice(-chunkSize).filter((client) => !racers.includes(client));
          for (const client of chunk) for (const packet of packets) sendUnlessExcluded(client, packet);
          await setImmediate();
        }
      }
    } finally {
      this.#pendingByGameId.delete(gameId);
    }
  }

  #takePackets(pending: PendingUpdates, game: Game): BroadcastPacket[] {
    const packets = pending.lastSent
      ? listAdvancedRuns(game, pending.lastSent)
          // Only its player is shown a daily's ghost.
          .filter(([run]) => game.kind !== 'daily' || run.kind !== 'ghost')
          .flatMap(([run, previousRun]) => encodeMoves(game, run, previousRun, null) || [])
      : [this.#encodeGame(game, null)];
    packets.push(...pending.packets.values());
    pending.packets.clear();
    pending.lastSent = game;
    return packets;
  }
}

function encodeMoves(
  game: Game,
  run: PlayerRun,
  previousRun: PlayerRun,
  viewerId: string | null,
): EncodedPacket | false {
  if (canSeeBoard(game, run, viewerId)) return encodeEvent('moves', buildMovesEvent(game, run, previousRun));
  const progress = buildProgressEvent(game, run, previousRun);
  return progress ? encodeEvent('progress', progress) : false;
}
