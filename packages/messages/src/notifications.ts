import type { NotificationView } from '@pyramid/core/protocol';
import * as m from '../generated/messages/_index.js';
import { formatVariantName, type MessageOptions } from './names.ts';

type NotificationMessage = (
  inputs: { name: string; otherCount: number; variant: string },
  options?: MessageOptions,
) => string;

const KIND_MESSAGES: Record<NotificationView['kind'], NotificationMessage> = {
  invitation: m.notification_invitation,
  'invitation-declined': m.notification_invitationDeclined,
  rematch: m.notification_rematch,
  'player-waiting': m.notification_playerWaiting,
  'friend-request': m.notification_friendRequest,
  'friend-accepted': m.notification_friendAccepted,
  challenge: m.notification_challenge,
  'challenge-taken': m.notification_challengeTaken,
  'challenge-beaten': m.notification_challengeBeaten,
  'daily-passed': m.notification_dailyPassed,
};

/** The sentence of an inbox item and of its push. The name is bidi-isolated. */
export function formatNotification(
  { kind, actor, actorCount, variant }: NotificationView,
  options?: MessageOptions,
): string {
  const name = `\u2068${actor.name}\u2069${actor.tag > 0 ? ` #${actor.tag}` : ''}`;
  const variantName = variant ? formatVariantName(variant, options) : '';
  return KIND_MESSAGES[kind]({ name, otherCount: actorCount - 1, variant: variantName }, options);
}

/** The page that an inbox item or its push opens. */
export function getNotificationPath({ kind, gameId, challengeId, variant }: NotificationView): string {
  if (gameId) return kind === 'invitation' ? `/g/${gameId}?invited` : `/g/${gameId}`;
  if (challengeId) return `/c/${challengeId}`;
  return variant ? `/daily?variant=${variant}` : '/friends';
}
