// How an operator refers to a player or a game: by id, link or name.
import type { Player } from '@pyramid/core/protocol';
import { UserError } from '../../platform/errors/user-error.ts';

/** Returns the input, or the id that ends it if it is a link. */
export const extractId = (input: string): string =>
  input.trim().replace(/^(?:https?:\/\/|\/)[^?#]*?([^/?#]+)\/?(?:[?#].*)?$/i, '$1');

/** As the pages show it. */
export const formatFullName = ({ name, tag }: Pick<Player, 'name' | 'tag'>): string =>
  tag ? `${name}#${tag}` : name;

const normalizeSpacing = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

export function parseFullName(input: string): { name: string; tag: string | null } {
  const [, name = '', tag = null] = /^(.*?)(?: ?#(\d{1,9}))?$/.exec(normalizeSpacing(input)) ?? [];
  return { name, tag };
}

/** A name must match in full and identify one player. An id takes precedence, so that a name cannot shadow another player's id. */
export function selectReferencedPlayer<Match extends Player>(
  matches: readonly Match[],
  input: string,
): Match {
  const toComparable = (name: string): string => normalizeSpacing(name).toLowerCase().replace(/ ?#/, '#');
  const nameMatches = matches.filter((player) =>
    [player.name, formatFullName(player)].map(toComparable).includes(toComparable(input)),
  );
  const player =
    matches.find(({ id }) => id === extractId(input)) ??
    (nameMatches.length === 1 ? nameMatches[0] : undefined);
  if (player) return player;
  const problem = nameMatches.length > 1 ? 'Several players have the name' : 'No player has the id or name';
  throw new UserError(`${problem} "${input}". Look up the id with: pyramid player find`);
}
