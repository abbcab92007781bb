import type { Game } from '../../domain/games/model/game.ts';
import { dropUndoStacks } from '../../domain/games/model/memory.ts';
import { TtlCache } from '../../platform/time/ttl-cache.ts';
import { isGameListable, listLiveGameIds, listVisibleDailies } from './listing-queries.ts';
import type { WatchDependencies } from './service.ts';
import { compareWatchScores, computeWatchScore, type WatchScore } from './watch-score.ts';

/** Scoring a game requires reading it, so only this many candidates are scored. */
const MAX_CANDIDATES = 24;
const CACHE_TTL_MS = 2000;
const RESULT_DISPLAY_MS = 8000;
const REMATCH_WAIT_MS = 20_000;

type ScoredGame = WatchScore & { readonly id: string };

/** Selects the game that the TV shows. It keeps no state for a viewer, so any server can respond. */
export class TvService {
  readonly #deps: WatchDependencies;
  readonly #bestGames: TtlCache<ScoredGame | undefined>;
  readonly #listedGames: TtlCache<Game | undefined>;

  constructor(deps: WatchDependencies) {
    this.#deps = deps;
    this.#bestGames = new TtlCache(deps.now, CACHE_TTL_MS);
    this.#listedGames = new TtlCache(deps.now, CACHE_TTL_MS);
  }

  /** `currentId` is the game that the viewer is watching now. */
  async selectGameId(currentId: string | undefined, viewerId: string | null): Promise<string | null> {
    const visibleDailies = await listVisibleDailies(this.#deps.prisma, viewerId, this.#deps.now());
    const best = await this.#getBestGame(visibleDailies);
    const current = await this.#getListedGame(currentId, visibleDailies);
    return (current && (await this.#getContinuationId(current, best, visibleDailies))) ?? best?.id ?? null;
  }

  /** A game is followed to its result and into its rematch, unless it goes idle or one with more humans starts. */
  async #getContinuationId(
    current: Game,
    best: WatchScore | undefined,
    visibleDailies: string[],
  ): Promise<string | undefined> {
    const now = this.#deps.now();
    if (current.phase !== 'over') {
      const score = computeWatchScore(current, now);
      return score && score.humanCount >= (best?.humanCount ?? 0) ? current.id : undefined;
    }
    const rematch = await this.#getListedGame(
      current.kind === 'race' ? current.race.rematchId : null,
      visibleDailies,
    );
    if (rematch && computeWatchScore(rematch, now)) return rematch.id;
    const displayMs = rematch?.phase === 'waiting' ? REMATCH_WAIT_MS : RESULT_DISPLAY_MS;
    return now < current.endsAt + displayMs ? current.id : undefined;
  }

  /** No daily outranks a race between humans, so on a busy server one search serves every viewer. */
  async #getBestGame(visibleDailies: string[]): Promise<ScoredGame | undefined> {
    const searchGames = (dailies: string[]): Promise<ScoredGame | undefined> =>
      this.#bestGames.getOrLoad(dailies, () => this.#findBestGame(dailies));
    const bestRace = await searchGames([]);
    return bestRace && bestRace.humanCount > 1 ? bestRace : searchGames(visibleDailies);
  }

  async #findBestGame(visibleDailies: string[]): Promise<ScoredGame | undefined> {
    const { prisma, now } = this.#deps;
    const scoredGames: ScoredGame[] = [];
    // Loaded one at a time, so that a move never waits for all of them.
    for (const id of await listLiveGameIds(
      prisma,
      { visibleDailies, now: now() },
      'featured',
      MAX_CANDIDATES,
    )) {
      const score = computeWatchScore(await this.#loadGame(id), now());
      if (score) scoredGames.push({ id, ...score });
    }
    return scoredGames.sort(compareWatchScores)[0];
  }

  async #getListedGame(id: string | null | undefined, visibleDailies: string[]): Promise<Game | undefined> {
    if (!id) return undefined;
    const { prisma, now } = this.#deps;
    return this.#listedGames.getOrLoad([id, ...visibleDailies], async () =>
      (await isGameListable(prisma, { visibleDailies, now: now() }, id)) ? this.#loadGame(id) : undefined,
    );
  }

  /** No move is played on the result, which `#listedGames` retains outside the game cache. */
  async #loadGame(id: string): Promise<Game> {
    return dropUndoStacks(await this.#deps.games.readGame(id), () => true);
  }
}
