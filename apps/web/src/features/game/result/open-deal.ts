import { isKnownDeck, type Move, type RuleSet, type KnownDeck } from '@pyramid/core/rules';
import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
import type { Racer } from '../../../domain/game-sync/racers.ts';

export interface PlayedDeal {
  readonly rules: RuleSet;
  readonly deck: KnownDeck;
  readonly moves: readonly Move[];
}

/** Returns the deal and moves of `racer` if `view.dealOpen`. A Giza deck is fully known before that. */
export function getOpenDeal({ view, rules }: LiveGame, racer: Racer | undefined): PlayedDeal | undefined {
  const deck = racer?.run?.board.deck;
  return view.dealOpen && deck && isKnownDeck(deck) ? { rules, deck, moves: racer.moves ?? [] } : undefined;
}
