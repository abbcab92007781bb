import type { PushPreferences, PushStatus } from '@pyramid/core/protocol';
import { callApi } from '../../lib/api/client.ts';
import { findPushObstacle } from './availability.ts';

export type PushChoices = Omit<PushPreferences, 'timeZone'>;

const getTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

async function getPushManager(): Promise<PushManager> {
  await navigator.serviceWorker.register('/sw.js');
  return (await navigator.serviceWorker.ready).pushManager;
}

/** Returns the browser's subscription if it has one for `publicKey`, and otherwise creates it. */
async function subscribeBrowser(publicKey: string): Promise<PushSubscription> {
  const pushManager = await getPushManager();
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  return pushManager.subscribe(options).catch(async (error: unknown) => {
    if (!(error instanceof DOMException && error.name === 'InvalidStateError')) throw error;
    // The existing subscription is for another key, so the server's database was replaced.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

function storeSubscription(
  subscription: PushSubscription,
  { categories, reminderHour }: PushChoices,
): Promise<PushStatus> {
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const { endpoint } = subscription;
  return callApi('POST /push/subscribe', {
    body: { endpoint, keys: { p256dh, auth }, categories, reminderHour, timeZone: getTimeZone() },
  });
}

/** Requires the notification permission. Rejects with a DOMException if the browser cannot subscribe. */
export const savePushChoices = async (publicKey: string, choices: PushChoices): Promise<PushStatus> =>
  storeSubscription(await subscribeBrowser(publicKey), choices);

export async function disablePush(): Promise<PushStatus> {
  const status = await callApi('POST /push/unsubscribe');
  await (await (await getPushManager()).getSubscription())?.unsubscribe();
  return status;
}

/** Updates the server after the browser has changed its endpoint, or the device its time zone. */
export async function syncPushSubscription(): Promise<void> {
  if (findPushObstacle() || Notification.permission !== 'granted') return;
  const { publicKey, subscription: stored } = await callApi('GET /push');
  if (!stored) return;
  const current = await subscribeBrowser(publicKey);
  if (current.endpoint !== stored.endpoint || getTimeZone() !== stored.timeZone)
    await storeSubscription(current, stored);
}
