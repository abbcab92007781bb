import type { Player, RecoveryKey, SignInCheck, SignInCode } from '@pyramid/core/protocol';
import type { PlayerDataHandler } from '../../domain/players/player-data.ts';
import { lockPlayer } from '../../domain/players/player-store.ts';
import { insertSession } from '../../domain/players/session-store.ts';
import { computeSha256 } from '../../platform/crypto/hash.ts';
import { createCode, normalizeCode } from '../../platform/crypto/random.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { FailedAttemptLimiter } from '../../platform/rate-limit/failed-attempt-limiter.ts';
import { type Clock, MINUTE_MS } from '../../platform/time/clock.ts';
import {
  consumeSignInCode,
  deleteSessions,
  findAccount,
  findRecoveryKeyOwner,
  findRetainedPlayerAccess,
  findSignInCodeOwner,
  promoteRecoveryHash,
  savePendingRecoveryHash,
  saveSignInCode,
} from './queries.ts';

export interface SignInDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly codeAttempts: FailedAttemptLimiter;
  readonly playerData: readonly PlayerDataHandler[];
  readonly onSignedOut: (playerId: string) => void;
}

/** The browser that is signing in. */
export interface SignInClient {
  readonly player: Player | null;
  readonly ip: string;
  /** Empty if it has no cookie. */
  readonly sessionSecret: string;
  readonly userAgent: string | undefined;
}

/** 39 bits, which suffices for ten minutes of rate-limited guesses. */
const CODE_LENGTH = 9;
const CODE_TTL_MS = 10 * MINUTE_MS;
/** 129 bits. */
const KEY_LENGTH = 30;
/** Beyond this, a new key invalidates the oldest unconfirmed one. */
const MAX_PENDING_KEYS = 10;
/** Beyond this, a sign-in ends the least recently used session. */
const MAX_SESSIONS = 50;

const formatInGroups = (letters: string, groupSize: number, separator: string): string =>
  letters.replace(new RegExp(`.{${groupSize}}(?=.)`, 'g'), `$&${separator}`);

/** Signs another browser in as a player, with a short-lived code or the recovery key. */
export class SignInService {
  readonly #deps: SignInDependencies;

  constructor(deps: SignInDependencies) {
    this.#deps = deps;
  }

  /** A session has one code at a time, so this invalidates its previous one. */
  async createSignInCode(sessionSecret: string): Promise<SignInCode> {
    const code = createCode(CODE_LENGTH);
    const now = this.#deps.now();
    const expiresAt = now + CODE_TTL_MS;
    await saveSignInCode(this.#deps.prisma, computeSha256(sessionSecret), computeSha256(code), expiresAt);
    return { code: formatInGroups(code, 3, ' '), expiresAt, now };
  }

  /** Earlier keys stay valid until a pending key is confirmed or used, because this response may be lost. */
  async createRecoveryKey(playerId: string): Promise<RecoveryKey> {
    const key = createCode(KEY_LENGTH);
    await savePendingRecoveryHash(this.#deps.prisma, playerId, computeSha256(key), MAX_PENDING_KEYS);
    return { key: formatInGroups(key, 5, '-') };
  }

  /** Invalidates all other keys. Idempotent. Throws if `input` is not a key of the player, or has been superseded. */
  async confirmRecoveryKey(playerId: string, input: string): Promise<void> {
    const { prisma } = this.#deps;
    const hash = computeSha256(normalizeCode(input));
    await promoteRecoveryHash(prisma, playerId, hash);
    if ((await findRecoveryKeyOwner(prisma, hash))?.id !== playerId)
      throw createRequestError('recovery-key-invalid');
  }

  /** Describes what signing in would do, and changes nothing. */
  previewSignIn(input: string, client: SignInClient): Promise<SignInCheck> {
    return this.#deps.codeAttempts.runAttempt(client.ip, () =>
      this.#checkSecret(normalizeCode(input), client),
    );
  }

  /** Replaces the browser's session with a new one. A code is consumed, and a pending key is confirmed. */
  signIn(
    request: { secret: string; replace: boolean },
    client: SignInClient,
  ): Promise<{ player: Player; secret: string }> {
    const { codeAttempts, onSignedOut } = this.#deps;
    const letters = normalizeCode(request.secret);
    return codeAttempts.runAttempt(client.ip, async () => {
      const { player, replaces } = await this.#checkSecret(letters, client);
      if (replaces && !request.replace) throw createRequestError('replace-required');
      // A code entered on the device that shows it stays valid for the device that it was meant for.
      if (client.player?.id === player.id) return { player, secret: client.sessionSecret };
      const secret = await this.#replaceSession(player.id, letters, client);
      if (client.player) onSignedOut(client.player.id);
      return { player, secret };
    });
  }

  async #checkSecret(letters: string, { player: currentPlayer }: SignInClient): Promise<SignInCheck> {
    const { prisma, playerData } = this.#deps;
    const player = await this.#findSecretOwner(letters);
    if (!currentPlayer || currentPlayer.id === player.id) return { player, replaces: null };
    const retentionFilters = playerData.flatMap((handler) =>
      handler.isTransferable ? [] : handler.retentionFilters,
    );
    const access = await findRetainedPlayerAccess(prisma, currentPlayer.id, retentionFilters);
    return {
      player,
      replaces: access && { ...currentPlayer, hasWayBack: access.hasRecoveryKey || access.sessionCount > 1 },
    };
  }

  async #findSecretOwner(letters: string): Promise<Player> {
    const { prisma, now } = this.#deps;
    const isKey = letters.length === KEY_LENGTH;
    if (!isKey && letters.length !== CODE_LENGTH)
      throw createRequestError('secret-length', {
        codeLength: CODE_LENGTH,
        keyLength: KEY_LENGTH,
        length: letters.length,
      });
    const hash = computeSha256(letters);
    const owner = await (isKey
      ? findRecoveryKeyOwner(prisma, hash)
      : findSignInCodeOwner(prisma, hash, now()));
    if (!owner) throw createRequestError(isKey ? 'recovery-key-invalid' : 'sign-in-code-invalid');
    return owner;
  }

  #replaceSession(playerId: string, letters: string, client: SignInClient): Promise<string> {
    return this.#deps.prisma.$transaction(async (tx) => {
      // Serializes sign-ins with each other and with the account's deletion.
      await lockPlayer(tx, playerId);
      const hash = computeSha256(letters);
      const isValid =
        letters.length === CODE_LENGTH
          ? await consumeSignInCode(tx, hash)
          : await findRecoveryKeyOwner(tx, hash);
      if (!isValid) throw createRequestError('sign-in-code-invalid');
      await promoteRecoveryHash(tx, playerId, hash);

      const { sessions } = await findAccount(tx, playerId);
      const evictedHashes = sessions.slice(MAX_SESSIONS - 1).map(({ secretHash }) => secretHash);
      await deleteSessions(tx, [...evictedHashes, computeSha256(client.sessionSecret)]);
      return insertSession(tx, playerId, client.userAgent, this.#deps.now());
    });
  }
}
