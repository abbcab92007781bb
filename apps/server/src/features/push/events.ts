import { notificationParamsSchema } from '@pyramid/core/protocol';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createErrorAck } from '../../platform/errors/request-error.ts';
import type { SocketServer } from '../../platform/sockets/socket-server.ts';
import { cancelDeliveries } from './delivery-queries.ts';

export function registerPushEvents(sockets: SocketServer, prisma: PrismaClient): void {
  sockets.addEvent(
    'notificationReceived',
    { schema: notificationParamsSchema, cost: 1 },
    async ({ id }, client) => {
      const { playerId } = client.data;
      if (playerId === null) return createErrorAck('player-required');
      await cancelDeliveries(prisma, playerId, BigInt(id));
      return { ok: true };
    },
  );
}
