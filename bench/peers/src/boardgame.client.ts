// The messages that boardgame.io's own client sends, without its local reducer.
import { randomUUID } from 'node:crypto';
import { HttpClient } from '../../load/http-client.ts';
import type { Deal, Duel } from '../../load/game-server.ts';
import { SocketClient } from '../../load/socket-client.ts';

type ViewListener = (view: { moveCount?: number }[]) => void;

async function syncMatch(
  url: string,
  matchID: string,
  onUpdate: ViewListener,
  playerID?: string,
  credentials?: string,
): Promise<SocketClient> {
  const client = await SocketClient.connect(url, { namespace: '/pyramid' });
  await new Promise((synced) => {
    client.onEvent = (event, _, state: { G: Parameters<ViewListener>[0] }) => {
      if (event === 'sync') synced(null);
      else if (event === 'update') onUpdate(state.G);
    };
    client.emit('sync', matchID, playerID, credentials, 2);
  });
  return client;
}

export async function openDuel(url: string, { deck }: Deal): Promise<Duel> {
  const lobby = new HttpClient(url);
  const { matchID } = await lobby.post<{ matchID: string }>('/games/pyramid/create', {
    numPlayers: 2,
    setupData: { id: randomUUID(), deck },
  });

  const join = (playerID: string) =>
    lobby.post<{ playerCredentials: string }>(`/games/pyramid/${matchID}/join`, {
      playerID,
      playerName: playerID,
    });
  // Both join before either connects: on PostgreSQL, a connection can overwrite a concurrent join.
  const joined = [await join('0'), await join('1')] as const;

  async function connectPlayer(seat: 0 | 1): Promise<(seq: number, move: string) => Promise<unknown>> {
    const [playerID, credentials] = [String(seat), joined[seat].playerCredentials];
    const pendingAcks = new Map<number | undefined, (value: unknown) => void>();
    const client = await syncMatch(
      url,
      matchID,
      (view) => pendingAcks.get(view[seat]?.moveCount)?.(null),
      playerID,
      credentials,
    );
    return (seq, move) => {
      client.emit(
        'update',
        { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID, credentials } },
        0,
        matchID,
        playerID,
      );
      return new Promise((resolve) => pendingAcks.set(seq, resolve));
    };
  }
  const seats = [await connectPlayer(0), await connectPlayer(1)] as const;

  return {
    started: Promise.resolve(),
    move: (seat, seq, move) => seats[seat](seq, move),
    async addSpectator(onUpdate) {
      await syncMatch(url, matchID, (view) =>
        view.forEach(({ moveCount = 0 }, seat) => onUpdate(seat, moveCount)),
      );
    },
  };
}
