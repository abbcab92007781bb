import type { LucideIcon } from '@lucide/svelte';
import Bandage from '@lucide/svelte/icons/bandage';
import Clover from '@lucide/svelte/icons/clover';
import Handshake from '@lucide/svelte/icons/handshake';
import Repeat from '@lucide/svelte/icons/repeat';
import ThumbsUp from '@lucide/svelte/icons/thumbs-up';
import type { Reaction } from '@pyramid/core/limits';
import { m } from '@pyramid/messages';
import { PersistedState } from '../../../lib/storage/persisted-state.svelte.ts';
import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';

export const REACTION_LABELS: Record<Reaction, { message: () => string; Icon: LucideIcon }> = {
  'good-luck': { message: m.game_reactionGoodLuck, Icon: Clover },
  nice: { message: m.game_reactionNice, Icon: ThumbsUp },
  oops: { message: m.game_reactionOops, Icon: Bandage },
  'well-played': { message: m.game_reactionWellPlayed, Icon: Handshake },
  again: { message: m.game_reactionAgain, Icon: Repeat },
};

export const showsReactions = new PersistedState<boolean>('pyramid.reactions', true);

/** True if the viewer is seated in a race with at least one other human player. */
export const canReact = ({ view, ownRacer, racers }: LiveGame): boolean =>
  view.kind === 'race' &&
  ownRacer !== undefined &&
  racers.some((racer) => racer.kind === 'player' && !racer.isYou);
