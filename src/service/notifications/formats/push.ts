/** The `push` format: an encrypted Web Push message (RFC 8030, 8291 and 8292), which the web table's service worker shows. */
import { ECDH } from 'node:crypto';
import type { PushKeys } from '../../../contract/hooks.js';
import type { Service } from '../../service.js';
import { urlProblem } from '../address.js';
import { post } from '../post.js';
import type { HookFormat } from './format.js';
import { phoneText } from './phone-text.js';

/** How long the push service keeps a message for a device that is off. */
const TTL_SECONDS = 7 * 86_400;
const KEY_BYTES = { p256dh: 65, auth: 16 };

function isCurvePoint(bytes: Buffer): boolean {
  try {
    ECDH.convertKey(bytes, 'prime256v1');
    return true;
  } catch {
    return false;
  }
}

/** The keys in base64url, or undefined if a message could not be encrypted with them. */
export function readPushKeys(typed: PushKeys): PushKeys | undefined {
  const [p256dh, auth] = [Buffer.from(typed.p256dh, 'base64url'), Buffer.from(typed.auth, 'base64url')];
  if (p256dh.length !== KEY_BYTES.p256dh || auth.length !== KEY_BYTES.auth || !isCurvePoint(p256dh)) return undefined;
  return { p256dh: p256dh.toString('base64url'), auth: auth.toString('base64url') };
}

/** How a push service can contact the operator. It must be an `https:` or `mailto:` address. */
function contactOf({ publicUrl, mailer }: Service): string {
  if (publicUrl.startsWith('https:')) return publicUrl;
  return `mailto:${mailer?.from.address ?? `turnkeep@${new URL(publicUrl).hostname}`}`;
}

export const push: HookFormat = {
  audience: 'people',
  isPersonal: true,
  isDeletedWhenGone: true,
  addressProblem: ({ allowPrivateHooks }, address) => urlProblem(address, allowPrivateHooks),

  async send(service, { url, pushKeys, timing, notice }, { summary, data }, stop) {
    if (!pushKeys) throw new Error('A push hook has no keys');
    // A later message with the same tag replaces this one, both in the push service and on the screen.
    // An update has a tag of its own, so that it does not replace a turn that is still waiting.
    const tag = 'gameId' in data ? `${data.gameId}${notice.type === 'game.updated' ? '-u' : ''}` : 'turnkeep';
    const payload = { title: summary.title, body: phoneText(summary, timing.timeZone), url: summary.link, tag };
    const { generateRequestDetails } = await import('web-push');
    const { headers, body } = generateRequestDetails({ endpoint: url, keys: pushKeys }, JSON.stringify(payload), {
      vapidDetails: { subject: contactOf(service), ...service.pushKeys },
      TTL: TTL_SECONDS,
      urgency: 'high',
      // A topic uses the base64url alphabet. 24 characters also decode whole, in case a push service decodes it.
      topic: tag.padEnd(24, '0'),
    });

    const reply = await post(service, { url, headers, body }, { stop });
    return 'error' in reply ? reply : { ...reply, isGone: reply.status === 404 || reply.status === 410 };
  },
};
