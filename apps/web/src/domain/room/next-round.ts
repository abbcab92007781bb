import { callApi } from '../../lib/api/client.ts';
import { navigateTo } from '../../lib/router/router.svelte.ts';
import { me } from '../session/me.svelte.ts';

/** Goes to the room's open round. If there is none, it opens one, in which the viewer is seated but not ready. */
export async function enterNextRound(roomId: string): Promise<void> {
  const { current, members } = await callApi('GET /rooms/:id', { params: { id: roomId } });
  let gameId = current.gameId;
  if (current.phase === 'over') {
    const params = { id: gameId };
    if (!members.some(({ playerId }) => playerId === me.player?.id))
      await me.callApi('POST /games/:id/queue', { params, body: { queued: true } });
    gameId = (await me.callApi('POST /games/:id/rematch', { params, body: { ready: false } })).id;
  }
  navigateTo(`/g/${gameId}`, { replace: true });
}
