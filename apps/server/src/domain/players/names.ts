import { BOT_LEVELS, type Player } from '@pyramid/core/protocol';
import { createRequestError } from '../../platform/errors/request-error.ts';
import { computeSkeleton, hasMixedScriptWord, imitatesTag } from './confusables.ts';

/** A name that a player holds. Each player has a generated one, and may have chosen another. */
export interface PlayerName {
  readonly playerId: string;
  readonly chosen: boolean;
  readonly text: string;
  readonly skeleton: string;
  readonly tag: number;
}

/** The stored state that determines a player's display name. */
export interface NameState {
  readonly hidden: boolean;
  readonly names: readonly PlayerName[];
}

const HIDDEN_NAME = 'Hidden player';
export const DELETED_NAME = 'Deleted player';

const RESERVED_SKELETONS = [HIDDEN_NAME, DELETED_NAME, ...BOT_LEVELS.map((level) => `${level} bot`)].map(
  computeSkeleton,
);

/** The checks on a chosen name that need no query. */
export function assertNameAllowed(text: string): void {
  if (RESERVED_SKELETONS.includes(computeSkeleton(text))) throw createRequestError('name-reserved');
  if (imitatesTag(text)) throw createRequestError('name-imitates-tag');
  if (hasMixedScriptWord(text)) throw createRequestError('name-mixed-scripts');
}

export function selectDisplayName(
  { hidden, names }: NameState,
  generatedNamesOnly: boolean,
): Omit<Player, 'id'> {
  const allowedNames = generatedNamesOnly ? names.filter(({ chosen }) => !chosen) : names;
  const selected = hidden ? undefined : (allowedNames.find(({ chosen }) => chosen) ?? allowedNames[0]);
  return { name: selected?.text ?? HIDDEN_NAME, tag: selected?.tag ?? 0 };
}
