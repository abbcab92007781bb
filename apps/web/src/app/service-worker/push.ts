import type { PushMessage } from '@pyramid/core/protocol';

declare const self: ServiceWorkerGlobalScope;

/** Browsers revoke a subscription whose pushes show nothing, so every push is displayed. */
export function showPush({ data }: PushEvent): Promise<void> {
  const { title, body, path, tag } = data?.json() as PushMessage;
  // Without `renotify`, a notification that replaces one with the same tag makes no sound.
  const options = { body, tag, renotify: true, icon: '/icons/192.png', data: path };
  return self.registration.showNotification(title, options);
}

/** Only a page knows whether it is in a run that a navigation would interrupt, so an open window navigates itself. */
export async function openPushTarget({ notification }: NotificationEvent): Promise<void> {
  notification.close();
  const path = String(notification.data);
  // Windows are listed from the most recently focused.
  const [client] = await self.clients.matchAll({ type: 'window' });
  client?.postMessage({ pushPath: path });
  await (client ? client.focus() : self.clients.openWindow(path));
}
