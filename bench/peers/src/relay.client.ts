import { randomBytes } from 'node:crypto';
import type { Deal, Duel } from '../../load/game-server.ts';
import { SocketClient } from '../../load/socket-client.ts';

export async function openDuel(url: string, { deck }: Deal): Promise<Duel> {
  const gameId = randomBytes(9).toString('base64url');
  const clients = [await SocketClient.connect(url), await SocketClient.connect(url)] as const;
  return {
    started: Promise.all(clients.map((client, seat) => client.emitWithAck('sit', { gameId, seat, deck }))),
    move: (seat, seq, move) => clients[seat].emitWithAck('move', { gameId, seq, move }),
    async addSpectator(onUpdate) {
      const client = await SocketClient.connect(url);
      client.onEvent = (_, { seat, seq }: { seat: number; seq: number }) => onUpdate(seat, seq);
      await client.emitWithAck('watch', { gameId });
    },
  };
}
