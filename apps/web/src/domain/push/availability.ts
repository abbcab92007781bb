export type PushObstacle = 'insecure' | 'notInstalled' | 'unsupported' | 'denied';

/** Returns why this browser cannot receive pushes, or undefined if it can. */
export function findPushObstacle(): PushObstacle | undefined {
  if (!isSecureContext) return 'insecure';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    // On iOS and iPadOS, these exist only in an app that was added to the Home Screen.
    const isAppleTab =
      'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;
    return isAppleTab ? 'notInstalled' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'denied' : undefined;
}
