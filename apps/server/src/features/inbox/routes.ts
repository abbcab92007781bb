import type { Api } from '../../platform/http/api.ts';
import type { InboxService } from './service.ts';

export function registerInboxRoutes(api: Api, service: InboxService): void {
  const playerPolicy = { auth: 'player', cost: 1 } as const;

  api.addRoute('GET /notifications', { auth: 'optional', cost: 1 }, ({ viewerId }) =>
    service.getInbox(viewerId),
  );

  api.addRoute('POST /notifications/read', playerPolicy, ({ player, body }) =>
    service.markReadThrough(player.id, body.throughId),
  );

  api.addRoute('POST /notifications/:id/read', playerPolicy, ({ player, params }) =>
    service.markItemRead(player.id, params.id),
  );

  api.addRoute('POST /notifications/:id/dismiss', playerPolicy, ({ player, params }) =>
    service.dismissItem(player.id, params.id),
  );
}
