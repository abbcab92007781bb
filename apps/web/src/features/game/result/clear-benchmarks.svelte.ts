import { createInitialBoard, hasStock } from '@pyramid/core/rules';
import type { Solution } from '@pyramid/core/solver';
import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
import { AsyncResult } from '../../../domain/solver/async-result.svelte.ts';
import { requestShortestWin } from '../../../domain/solver/requests.ts';
import { getOpenDeal } from './open-deal.ts';
import { ApiQuery } from '../../../lib/api/api-query.svelte.ts';
import { buildRequest } from '../../../lib/api/request.ts';

/** Loads the facts that a clear by the viewer is compared with. Construct it during component initialization. */
export class ClearBenchmarks {
  readonly #solution: AsyncResult<Solution>;
  readonly #bestQuery?: ApiQuery<'GET /games/:id/personal-best'>;

  /** `game` must be over. */
  constructor(game: LiveGame) {
    const clearedRacer = game.ownRacer?.fewestLeft === 0 ? game.ownRacer : undefined;
    const deal = getOpenDeal(game, clearedRacer);
    const params = { id: game.view.id };
    this.#solution = new AsyncResult((signal) =>
      deal && hasStock(deal.rules)
        ? requestShortestWin(createInitialBoard(deal.rules, deal.deck), signal)
        : undefined,
    );
    if (clearedRacer)
      this.#bestQuery = new ApiQuery(() => buildRequest('GET /games/:id/personal-best', { params }));
  }

  /** Undefined unless the deal is public and the solver has proven its shortest win. */
  get par(): number | undefined {
    const solution = this.#solution.current;
    return solution?.shortest ? solution.moves?.length : undefined;
  }

  get previousBestMs(): number | null | undefined {
    return this.#bestQuery?.data?.previousBestMs;
  }
}
