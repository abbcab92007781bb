import { EventEmitter } from 'node:events';
import type { Player } from '@pyramid/core/protocol';
import { computeSha256, type Sha256 } from '../../platform/crypto/hash.ts';
import { createId } from '../../platform/crypto/random.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import { createBatcher } from '../../platform/scheduler/batch.ts';
import { type Clock, DAY_MS, HOUR_MS } from '../../platform/time/clock.ts';
import { computeSkeleton, getScriptKey } from './confusables.ts';
import { generatePlayerName } from './generated-names.ts';
import { assertNameAllowed, type NameState, type PlayerName, selectDisplayName } from './names.ts';
import {
  findNameState,
  insertPlayer,
  lockPlayer,
  lockSkeleton,
  replaceChosenName,
  saveDisplayName,
  updateDisplayNames,
} from './player-store.ts';
import { findSessions, insertSession, type SessionRow, touchSession } from './session-store.ts';

/** A guest with no data worth keeping is deleted after this long without a request. */
export const GUEST_TTL_MS = 30 * DAY_MS;

/** A session's `seenAt` is written at most this often, so that nearly every request only reads. */
const SESSION_TOUCH_INTERVAL_MS = HOUR_MS;

interface PlayerServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly generatedNamesOnly: boolean;
  /** Runs in the transaction that hides or unhides a player. */
  readonly onVisibilityChanged: (tx: Transaction, playerId: string) => Promise<void>;
  /** Runs after the commit of any change to a display name. */
  readonly onRenamed: (playerId: string) => Promise<void>;
}

const getNextTag = (lastHolder: PlayerName | null): number => (lastHolder ? lastHolder.tag + 1 : 0);

/** Creates, identifies and names players. It emits `renamed` after this process has committed a display name. */
export class PlayerService extends EventEmitter<{ renamed: [playerId: string] }> {
  readonly #deps: PlayerServiceDependencies;
  /** Batched, because every request and socket needs its session. */
  readonly #findSession = createBatcher(async (hashes: Sha256[]) => {
    const sessions = await findSessions(this.#deps.prisma, hashes);
    const sessionsByHash = new Map(sessions.map((session) => [session.secretHash.toHex(), session]));
    return (hash): SessionRow | undefined => sessionsByHash.get(hash.toHex());
  });

  constructor(deps: PlayerServiceDependencies) {
    super();
    this.#deps = deps;
  }

  get generatedNamesOnly(): boolean {
    return this.#deps.generatedNamesOnly;
  }

  createPlayer(name?: string, userAgent?: string): Promise<{ player: Player; secret: string }> {
    const { prisma, now, generatedNamesOnly } = this.#deps;
    const id = createId();
    return prisma.$transaction(async (tx) => {
      const generatedName = await this.#claimGeneratedName(tx, id);
      const names = [generatedName];
      if (name !== undefined && name !== generatedName.text)
        names.push(await this.#claimChosenName(tx, id, name));
      const player = { id, ...selectDisplayName({ hidden: false, names }, generatedNamesOnly) };
      const createdAt = now();
      await insertPlayer(
        tx,
        { ...player, createdAt: new Date(createdAt), expiresAt: new Date(createdAt + GUEST_TTL_MS) },
        names,
      );
      return { player, secret: await insertSession(tx, id, userAgent, createdAt) };
    });
  }

  async findPlayerBySecret(secret: string): Promise<Player | null> {
    if (!secret) return null;
    const { prisma, now } = this.#deps;
    const session = await this.#findSession(computeSha256(secret));
    if (!session) return null;
    if (now() - session.seenAt.getTime() >= SESSION_TOUCH_INTERVAL_MS)
      await touchSession(prisma, session.secretHash, now());
    return session.player;
  }

  /** A rename by the player, which a hidden player may not make. */
  chooseName(id: string, name: string): Promise<Player> {
    return this.#updateNameState(id, (state, tx) => {
      if (state.hidden) throw createRequestError('name-hidden');
      return this.#applyName(tx, id, state, name);
    });
  }

  /** A rename by the operator. `name` must have passed `nameSchema`. Without it, the generated name is restored. */
  renamePlayer(id: string, name?: string): Promise<Player> {
    return this.#updateNameState(id, (state, tx) => this.#applyName(tx, id, state, name));
  }

  /** A hidden player can play, but has a placeholder name, no profile and no row in any table. */
  setHidden(id: string, hidden: boolean): Promise<Player> {
    return this.#updateNameState(id, ({ names }) => ({ hidden, names }));
  }

  applyNamesSetting(): Promise<void> {
    return updateDisplayNames(this.#deps.prisma, this.#deps.generatedNamesOnly);
  }

  async #applyName(tx: Transaction, playerId: string, state: NameState, name?: string): Promise<NameState> {
    const generatedNames = state.names.filter(({ chosen }) => !chosen);
    const isGenerated = name === undefined || name === generatedNames[0]?.text;
    // With NAMES=generated, saving the displayed name must not discard the stored chosen one.
    if (name !== undefined && isGenerated && this.generatedNamesOnly) return state;
    const currentName = state.names.find(({ chosen }) => chosen);
    const chosenName = isGenerated ? undefined : await this.#claimChosenName(tx, playerId, name, currentName);
    await replaceChosenName(tx, playerId, chosenName);
    return { hidden: state.hidden, names: chosenName ? [...generatedNames, chosenName] : generatedNames };
  }

  async #claimGeneratedName(tx: Transaction, playerId: string): Promise<PlayerName> {
    const text = generatePlayerName();
    const skeleton = computeSkeleton(text);
    return { playerId, chosen: false, text, skeleton, tag: getNextTag(await lockSkeleton(tx, skeleton)) };
  }

  /** A name with the same skeleton as `currentName` keeps its tag. */
  async #claimChosenName(
    tx: Transaction,
    playerId: string,
    text: string,
    currentName?: PlayerName,
  ): Promise<PlayerName> {
    if (this.generatedNamesOnly) throw createRequestError('generated-player-names-only');
    assertNameAllowed(text);
    const skeleton = computeSkeleton(text);
    // All holders of a skeleton use the same scripts, so comparing with one of them suffices.
    const lastHolder = await lockSkeleton(tx, skeleton);
    if (lastHolder && getScriptKey(lastHolder.text) !== getScriptKey(text))
      throw createRequestError('name-confusable');
    const tag = currentName?.skeleton === skeleton ? currentName.tag : getNextTag(lastHolder);
    return { playerId, chosen: true, text, skeleton, tag };
  }

  async #updateNameState(
    id: string,
    update: (state: NameState, tx: Transaction) => NameState | Promise<NameState>,
  ): Promise<Player> {
    const { prisma, generatedNamesOnly, onVisibilityChanged, onRenamed } = this.#deps;
    const player = await prisma.$transaction(async (tx) => {
      await lockPlayer(tx, id);
      const previous = await findNameState(tx, id);
      if (!previous) throw createRequestError('player-not-found');
      const state = await update(previous, tx);
      const renamed = { id, ...selectDisplayName(state, generatedNamesOnly) };
      await saveDisplayName(tx, renamed, state.hidden);
      if (state.hidden !== previous.hidden) await onVisibilityChanged(tx, id);
      return renamed;
    });
    this.emit('renamed', id);
    await onRenamed(id);
    return player;
  }
}
