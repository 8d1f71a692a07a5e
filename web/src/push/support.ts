/** Whether this browser can get push messages, and what the player can do if it cannot. */
import { isAppleMobile, isInstalled } from '../device.js';

export const hasPush = (): boolean =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export const PUSH_BLOCKED =
  'Notifications are blocked for this site. Allow them in the settings of your browser or device, and try again.';

/** Null if push can be turned on. */
export function whyNoPush(): string | null {
  if (!isSecureContext)
    return 'Browsers allow notifications only from an HTTPS address, which this is not. The ntfy app works without one.';
  if (hasPush()) return Notification.permission === 'denied' ? PUSH_BLOCKED : null;
  if (isAppleMobile() && !isInstalled())
    return (
      'On an iPhone or iPad, first press Share and then Add to Home Screen. That app starts signed out: ' +
      'copy a sign-in link from your profile here, and paste it there under “Played here before?”.'
    );
  return 'This browser cannot show notifications. If it is inside another app, open the page in your usual browser.';
}
