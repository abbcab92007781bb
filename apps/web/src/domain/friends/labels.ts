import type { Friend, PlayerRef } from '@pyramid/core/protocol';
import { m } from '@pyramid/messages';
import { formatRacerName } from '../racers/names.ts';

export const formatPlayerName = ({ name, tag }: PlayerRef): string =>
  formatRacerName({ name, tag, kind: 'player' });

export const formatPresence = ({ online, playing }: Friend): string =>
  playing ? m.friends_playing() : online ? m.friends_online() : m.friends_away();
