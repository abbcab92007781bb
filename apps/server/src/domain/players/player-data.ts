import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';

/** The properties that a feature adds to an account export. An async iterable is streamed as an array. */
export type ExportSection = Record<string, unknown>;

/** A feature's part in account export, account deletion and guest retention. Hooks run in the order of registration. */
export interface PlayerDataHandler {
  /** The tables that refer to a player and that this handler covers. A test fails if such a table is in no handler. */
  readonly tables: readonly string[];
  /** Matches players with data worth keeping. They never expire, and are warned before a sign-in replaces them. */
  readonly retentionFilters: readonly Prisma.PlayerWhereInput[];
  /** Whether the device offers this data to the player who signs in next, so that it needs no warning. */
  readonly isTransferable?: boolean;
  exportData?(playerId: string): Promise<ExportSection>;
  /** Ends the player's part in open games. It must be idempotent. */
  withdrawPlayer?(playerId: string): Promise<void>;
  /** Runs once the player is marked as deleted, after which no new row can refer to them. It must be idempotent. */
  deleteData?(playerId: string): Promise<void>;
  /** Removes the rows of expired guests that no foreign key cascades to. */
  deleteGuestData?(tx: Transaction, guests: Prisma.PlayerWhereInput): Promise<void>;
}
