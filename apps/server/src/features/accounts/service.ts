import type { Account } from '@pyramid/core/protocol';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { PlayerDataHandler } from '../../domain/players/player-data.ts';
import { computeSha256, type Sha256 } from '../../platform/crypto/hash.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import { type Clock, MINUTE_MS } from '../../platform/time/clock.ts';
import {
  deleteGuests,
  deletePlayerRow,
  deleteSessions,
  findAccount,
  hasMadeMove,
  isPlayerDeleted,
  listExpiredPlayerIds,
  markPlayerDeleted,
  saveDeviceLabel,
  updateGuestExpiry,
} from './queries.ts';

export interface AccountServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
  readonly playerData: readonly PlayerDataHandler[];
  readonly onSignedOut: (playerId: string) => void;
}

const EXPORT_VERSION = 1;
const BATCH_SIZE = 500;
/** A deletion that has not completed after this long is presumed interrupted, and is resumed. */
const DELETION_TIMEOUT_MS = 10 * MINUTE_MS;

/** A prefix of the hash reveals nothing of the secret, and needs no column of its own. */
export const getDeviceId = (secretHash: Sha256): string => secretHash.subarray(0, 8).toHex();

const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.asyncIterator in value;

export class AccountService {
  readonly #deps: AccountServiceDependencies;

  constructor(deps: AccountServiceDependencies) {
    this.#deps = deps;
  }

  async getAccount(playerId: string, sessionSecret: string): Promise<Account> {
    const { hidden, recoveryHash, pendingRecoveryHashes, sessions, ...player } = await findAccount(
      this.#deps.prisma,
      playerId,
    );
    const currentDeviceId = getDeviceId(computeSha256(sessionSecret));
    const devices = sessions.map(({ secretHash, device, createdAt, seenAt }) => ({
      id: getDeviceId(secretHash),
      label: device,
      signedInAt: createdAt.getTime(),
      seenAt: seenAt.getTime(),
      current: getDeviceId(secretHash) === currentDeviceId,
    }));
    devices.sort((a, b) => Number(b.current) - Number(a.current));
    return {
      player,
      hidden,
      hasRecoveryKey: recoveryHash !== null,
      hasUnconfirmedKey: pendingRecoveryHashes.length > 0,
      devices,
    };
  }

  hasPlayed(playerId: string): Promise<boolean> {
    return hasMadeMove(this.#deps.prisma, playerId);
  }

  isPlayerDeleted(playerId: string): Promise<boolean> {
    return isPlayerDeleted(this.#deps.prisma, playerId);
  }

  /** Also invalidates any sign-in code that the device was showing. */
  async signOutDevice(playerId: string, deviceId: string): Promise<void> {
    const { prisma, onSignedOut } = this.#deps;
    await deleteSessions(prisma, [await this.#requireSessionHash(playerId, deviceId)]);
    onSignedOut(playerId);
  }

  async renameDevice(playerId: string, deviceId: string, name: string): Promise<void> {
    await saveDeviceLabel(this.#deps.prisma, await this.#requireSessionHash(playerId, deviceId), name);
  }

  /** Yields all of a player's data as the chunks of one JSON object. */
  async *streamExport(account: Account): AsyncGenerator<string> {
    const { now, playerData } = this.#deps;
    yield JSON.stringify({ version: EXPORT_VERSION, exportedAt: now(), ...account }).slice(0, -1);
    for (const handler of playerData) {
      for (const [key, value] of Object.entries((await handler.exportData?.(account.player.id)) ?? {})) {
        yield `,\n${JSON.stringify(key)}:`;
        if (isAsyncIterable(value)) yield* streamJsonArray(value);
        else yield JSON.stringify(value);
      }
    }
    yield '}\n';
  }

  /** Every step is idempotent. A deletion that is interrupted after the mark is completed by `resumeDeletions`. */
  async deleteAccount(playerId: string): Promise<void> {
    const { prisma, now } = this.#deps;
    // Before the mark, so that a rated race that this ends is rated with the player's real rating.
    await this.#withdrawPlayer(playerId);
    await prisma.$transaction((tx) => markPlayerDeleted(tx, playerId, new Date(now() + DELETION_TIMEOUT_MS)));
    await this.#completeDeletion(playerId);
  }

  async resumeDeletions(): Promise<void> {
    const { prisma, now } = this.#deps;
    for (const playerId of await listExpiredPlayerIds(prisma, { deleted: true }, new Date(now()), BATCH_SIZE))
      await this.#completeDeletion(playerId);
  }

  /** Each guest who is due is deleted, kept permanently or given a later expiry, so none is examined twice. */
  async expireGuests(): Promise<void> {
    const { prisma, playerData } = this.#deps;
    const now = new Date(this.#deps.now());
    const ids = await listExpiredPlayerIds(prisma, { deleted: false }, now, BATCH_SIZE);
    if (ids.length === 0) return;
    await prisma.$transaction(async (tx) => {
      await updateGuestExpiry(
        tx,
        ids,
        playerData.flatMap(({ retentionFilters }) => retentionFilters),
      );
      const expiredGuests = { id: { in: ids }, expiresAt: { lte: now } };
      for (const handler of playerData) await handler.deleteGuestData?.(tx, expiredGuests);
      await deleteGuests(tx, expiredGuests);
    });
  }

  async #requireSessionHash(playerId: string, deviceId: string): Promise<Sha256> {
    const { sessions } = await findAccount(this.#deps.prisma, playerId);
    const session = sessions.find(({ secretHash }) => getDeviceId(secretHash) === deviceId);
    if (!session) throw createRequestError('device-not-found');
    return session.secretHash;
  }

  async #completeDeletion(playerId: string): Promise<void> {
    const { prisma, games, playerData, onSignedOut } = this.#deps;
    onSignedOut(playerId);
    // Covers the games that concurrent requests joined before the mark.
    await this.#withdrawPlayer(playerId);
    for (const handler of playerData) await handler.deleteData?.(playerId);
    await games.refreshPlayerName(playerId);
    await prisma.$transaction((tx) => deletePlayerRow(tx, playerId));
  }

  async #withdrawPlayer(playerId: string): Promise<void> {
    for (const handler of this.#deps.playerData) await handler.withdrawPlayer?.(playerId);
  }
}

async function* streamJsonArray(items: AsyncIterable<unknown>): AsyncGenerator<string> {
  yield '[';
  let separator = '';
  for await (const item of items) {
    yield `${separator}\n${JSON.stringify(item)}`;
    separator = ',';
  }
  yield ']';
}
