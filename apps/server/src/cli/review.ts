import { computePar } from '../domain/deals/solver.worker.ts';
import {
  findObscenities,
  flagRuns,
  formatFullName,
  type ParLookup,
  type PlayerSummary,
  type RankedRun,
} from '../features/moderation/index.ts';
import { UserError } from '../platform/errors/user-error.ts';
import { DAY_MS } from '../platform/time/clock.ts';
import { getDayAt } from '../platform/time/day.ts';
import type { ModerationClient } from './moderation-client.ts';
import { formatCount, type ListFlags, printList } from './output.ts';

export async function reviewRuns(
  callService: ModerationClient,
  { json, days }: ListFlags & { days: string },
): Promise<void> {
  if (!(Number(days) > 0)) throw new UserError('--days must be a number above 0.');
  const since = Math.max(0, Date.now() - Number(days) * DAY_MS);

  async function* streamRankedRuns(): AsyncGenerator<RankedRun> {
    for (let after: string | null = ''; after !== null;) {
      const { runs, lastGameId }: { runs: RankedRun[]; lastGameId: string | null } = await callService(
        'listRankedRunsAfter',
        after,
        since,
      );
      yield* runs;
      after = lastGameId;
    }
  }

  printList(
    await flagRuns(streamRankedRuns(), createParLookup()),
    { json },
    {
      emptyMessage: `No run of the last ${formatCount(Number(days), 'day')} stands out.`,
      columns: {
        GAME: ({ gameId }) => gameId,
        ENDED: ({ endedAt }) => getDayAt(endedAt),
        IN: ({ kind, rules }) => `${kind} ${rules}`,
        PLAYER: ({ playerId }) => playerId,
        WHY: ({ reasons }) => reasons.map(({ sign, detail }) => `${sign}: ${detail}`).join('; '),
        NAME: formatFullName,
      },
    },
  );
}

/** Solves each deal once. */
function createParLookup(): ParLookup {
  const pars = new Map<string, number | null>();
  return (rules, deck) => {
    const deal = rules.id + deck.join('');
    if (!pars.has(deal)) pars.set(deal, computePar({ rulesId: rules.id, deck }));
    return pars.get(deal) ?? null;
  };
}

export async function reviewNames(callService: ModerationClient, flags: ListFlags): Promise<void> {
  const flagged: (PlayerSummary & { words: string[] })[] = [];
  for (let after: string | undefined = ''; after !== undefined;) {
    const players: PlayerSummary[] = await callService('listPlayersAfter', after);
    for (const player of players) {
      const words = findObscenities(player.name);
      if (words.length > 0) flagged.push({ ...player, words });
    }
    after = players.at(-1)?.id;
  }
  printList(flagged, flags, {
    emptyMessage: 'No name stands out.',
    columns: { PLAYER: ({ id }) => id, 'LOOKS LIKE': ({ words }) => words.join(', '), NAME: formatFullName },
  });
}
