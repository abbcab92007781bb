import { formatFullName, MAX_SEARCH_RESULTS } from '../features/moderation/index.ts';
import type { ModerationClient } from './moderation-client.ts';
import { type ListFlags, printLine, printList } from './output.ts';

export async function findPlayers(
  callService: ModerationClient,
  text: string,
  flags: ListFlags,
): Promise<void> {
  const players = await callService('findPlayers', text);
  printList(players, flags, {
    emptyMessage: 'No player matches.',
    columns: {
      PLAYER: ({ id }) => id,
      STATE: ({ hidden }) => (hidden ? 'hidden' : 'shown'),
      NAME: formatFullName,
    },
  });
  if (players.length === MAX_SEARCH_RESULTS) console.error('There may be more. Give more of the name.');
}

export async function listResults(
  callService: ModerationClient,
  reference: string,
  flags: ListFlags,
): Promise<void> {
  printList(await callService('listResults', reference), flags, {
    emptyMessage: 'This player has played no daily and no challenge.',
    columns: {
      GAME: ({ gameId }) => gameId,
      IN: ({ day, rules }) => `${day ? `daily ${day}` : 'challenge'} ${rules}`,
      STATE: ({ counts, day }) => (counts ? 'ranked' : day ? 'struck' : 'unranked'),
      RESULT: ({ fewestLeft, moves, timeMs }) =>
        timeMs === null
          ? 'playing'
          : `${String(fewestLeft)} left, ${String(moves)} moves, ${(timeMs / 1000).toFixed(1)} s`,
    },
  });
}

export async function renamePlayer(
  callService: ModerationClient,
  reference: string,
  words: readonly string[],
): Promise<void> {
  const { before, after } = await callService(
    'renamePlayer',
    reference,
    words.length > 0 ? words.join(' ') : null,
  );
  printLine(`Renamed ${before.id} from "${formatFullName(before)}" to "${formatFullName(after)}"`);
}

export async function setHidden(
  callService: ModerationClient,
  reference: string,
  hidden: boolean,
): Promise<void> {
  const player = await callService('setHidden', reference, hidden);
  printLine(`${hidden ? 'Hid' : 'Unhid'} ${player.id}, "${formatFullName(player)}"`);
}

export async function setStruck(callService: ModerationClient, game: string, struck: boolean): Promise<void> {
  const player = await callService('setStruck', game, struck);
  printLine(`${struck ? 'Struck' : 'Restored'} the result of ${player.id}, "${formatFullName(player)}"`);
}
