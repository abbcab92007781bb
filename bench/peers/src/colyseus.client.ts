import { Client, type Room } from '@colyseus/sdk';
import type { Deal, Duel } from '../../load/game-server.ts';

interface State {
  racers: { moves?: string[] }[];
}

function subscribeToState(
  room: Room,
  onUpdate: (getMoveCount: (seat: number) => number) => void,
): Promise<unknown> {
  room.reconnection.enabled = false;
  return new Promise((synced) => {
    room.onStateChange((state: State) => {
      onUpdate((seat) => state.racers[seat]?.moves?.length ?? 0);
      synced(null);
    });
  });
}

/** A move is acknowledged by the state patch that contains it. */
async function connectPlayer(room: Room, seat: number): Promise<(move: string) => Promise<unknown>> {
  const pendingAcks: ((value: unknown) => void)[] = [];
  let ackCount = 0;
  await subscribeToState(room, (getMoveCount) => {
    for (; ackCount < getMoveCount(seat); ackCount += 1) pendingAcks.shift()?.(null);
  });
  return (move) => {
    room.send('move', move);
    return new Promise((resolve) => pendingAcks.push(resolve));
  };
}

export async function openDuel(url: string, { deck }: Deal): Promise<Duel> {
  const client = new Client(url);
  const room = await client.create('duel', { deck, seat: 0 });
  const seats = [
    await connectPlayer(room, 0),
    await connectPlayer(await client.joinById(room.roomId, { seat: 1 }), 1),
  ] as const;
  return {
    started: Promise.resolve(),
    move: (seat, _, move) => seats[seat](move),
    async addSpectator(onUpdate) {
      await subscribeToState(await client.joinById(room.roomId, {}), (getMoveCount) => {
        for (const seat of [0, 1]) onUpdate(seat, getMoveCount(seat));
      });
    },
  };
}
