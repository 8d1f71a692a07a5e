/** The `ntfy` format: plain text to an ntfy topic. Whoever knows a topic can read it, so it has nothing secret. */
import { urlProblem } from '../address.js';
import { plainLine } from '../outcome.js';
import { post } from '../post.js';
import type { HookFormat } from './format.js';
import { phoneText } from './phone-text.js';

/** ntfy decodes RFC 2047 in headers. It would also decode a name that looks encoded, so that is encoded too. */
function asHeader(text: string): string {
  return /^[ -~]*$/.test(text) && !text.includes('=?') ? text : `=?UTF-8?B?${Buffer.from(text).toString('base64')}?=`;
}

/** Accepts only ntfy's own errors, whose `code` starts with the HTTP status, so that a hook cannot read other sites' replies. */
function reasonIn(body: string, status: number): string | undefined {
  try {
    const { code, http, error } = JSON.parse(body);
    const isNtfy = http === status && Math.floor(code / 100) === status && typeof error === 'string';
    return isNtfy ? plainLine(`ntfy error ${code}: ${error}`) : undefined;
  } catch {
    return undefined;
  }
}

export const ntfy: HookFormat = {
  audience: 'people',
  isPublic: true,
  isPersonal: true,

  addressProblem({ allowPrivateHooks }, address) {
    const problem = urlProblem(address, allowPrivateHooks);
    return (
      problem ?? (new URL(address).pathname === '/' ? 'must end in a topic, as in https://ntfy.sh/topic' : undefined)
    );
  },

  async send(service, delivery, { summary }, stop) {
    const url = new URL(delivery.url);
    url.pathname = url.pathname.replace(/\/$/, '');
    const headers = {
      'content-type': 'text/plain; charset=utf-8',
      title: asHeader(summary.title),
      click: new URL(summary.link).href,
    };
    const body = phoneText(summary, delivery.timing.timeZone);
    const reply = await post(service, { url: url.href, headers, body }, { stop, readErrorBody: true });
    if ('error' in reply) return reply;
    const { status, retryAfter, errorBody } = reply;
    return { status, retryAfter, reason: errorBody && reasonIn(errorBody, status), isGone: status === 410 };
  },
};
