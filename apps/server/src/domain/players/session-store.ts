import { randomBytes } from 'node:crypto';
import type { Player } from '@pyramid/core/protocol';
import { computeSha256, type Sha256 } from '../../platform/crypto/hash.ts';
import type { Transaction } from '../../platform/db/database.ts';
import { createDeviceLabel } from './device-label.ts';
import { PLAYER_FIELDS } from './player-store.ts';

export interface SessionRow {
  readonly secretHash: Sha256;
  readonly seenAt: Date;
  readonly player: Player;
}

/** Whether `text` has the format of the secrets that `insertSession` returns. */
export const isSessionSecret = (text: string): boolean => /^[\w-]{43}$/.test(text);

/** Returns the secret for the browser's cookie. Only its hash is stored. */
export async function insertSession(
  tx: Transaction,
  playerId: string,
  userAgent: string | undefined,
  now: number,
): Promise<string> {
  const secret = randomBytes(32).toString('base64url');
  const createdAt = new Date(now);
  await tx.session.createMany({
    data: {
      secretHash: computeSha256(secret),
      playerId,
      device: createDeviceLabel(userAgent),
      createdAt,
      seenAt: createdAt,
    },
  });
  return secret;
}

export const findSessions = (tx: Transaction, secretHashes: Sha256[]): Promise<SessionRow[]> =>
  tx.session.findMany({
    where: { secretHash: { in: secretHashes } },
    select: { secretHash: true, seenAt: true, player: { select: PLAYER_FIELDS } },
  });

export async function touchSession(tx: Transaction, secretHash: Sha256, now: number): Promise<void> {
  await tx.session.updateMany({ where: { secretHash }, data: { seenAt: new Date(now) } });
}
