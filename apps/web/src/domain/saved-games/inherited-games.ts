// An inherited game is a previous player's open game, in which the current player has made no move.
import { readStored } from '../../lib/storage/storage.ts';
import type { SoloRecord } from './record.ts';

/** Holds the concatenated tokens of the inherited games. */
export const INHERITED_GAMES_KEY = 'pyramid.inherited-games';

/** Every move changes the token, including an undo. */
export const formatGameToken = ({ id, log }: SoloRecord): string => `[${id}:${log.length}]`;

export const isInheritedGame = (record: SoloRecord): boolean =>
  readStored(INHERITED_GAMES_KEY).includes(formatGameToken(record));
