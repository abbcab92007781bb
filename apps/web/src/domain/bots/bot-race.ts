import type { BotLevel } from '@pyramid/core/limits';
import { preloadGamePage } from '../game-sync/preload-game-page.ts';
import { racesListed } from '../room/listing.ts';
import { me } from '../session/me.svelte.ts';

/** Creates a race against `bot` and readies the player, which skips the lobby. Returns the game's path. */
export async function startBotRace(rules: string, bot: BotLevel): Promise<string> {
  const [{ id }] = await Promise.all([
    me.callApi('POST /races', { body: { rules, bot, private: !racesListed.current } }),
    preloadGamePage(),
  ]);
  await me.callApi('POST /games/:id/ready', { params: { id } });
  return `/g/${id}`;
}
