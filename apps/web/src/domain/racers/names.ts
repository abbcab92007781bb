import type { RunView } from '@pyramid/core/protocol';
import { m } from '@pyramid/messages';
import { isolateBidi } from '../../lib/i18n/format.ts';

/** Formats a racer's name for plain text. A bot needs no suffix, because its name identifies it. */
export function formatRacerName({ name, tag, kind }: Pick<RunView, 'name' | 'tag' | 'kind'>): string {
  const taggedName = isolateBidi(name) + (tag > 0 ? `#${tag}` : '');
  return kind === 'ghost' ? m.racers_ghostName({ name: taggedName }) : taggedName;
}
