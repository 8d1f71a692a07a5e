/** What the formats that POST JSON to a URL have in common. Every request is signed as Standard Webhooks defines. */
import { createHmac } from 'node:crypto';
import type { DueDelivery } from '../../../persistence/outbox.js';
import type { Service } from '../../service.js';
import { urlProblem } from '../address.js';
import type { Audience, Content } from '../content.js';
import { sendInProcess } from '../in-process.js';
import { plainLine } from '../outcome.js';
import { post } from '../post.js';
import type { HookFormat } from './format.js';

interface WebhookDefinition {
  audience: Audience;
  /** The statuses that mean that the address has been deleted or revoked. */
  goneStatuses: number[];
  render(
    content: Content,
    delivery: DueDelivery,
    service: Service,
  ): { url: string; payload: object; headers?: Record<string, string> };
  /**
   * Extracts the reason from the start of a rejection's body. Without it, the body is not read.
   *
   * The hook's owner sees the result, and can point a hook at any public URL. So this must accept only the service's
   * own error format, or a hook would let its owner read other sites' replies from this server's address.
   */
  reasonIn?(body: string, url: string): string | undefined;
}

/** The standard's own library hashes in JavaScript, which is much slower. The tests verify these signatures with it. */
function signatureHeaders({ id, secret }: DueDelivery, body: string, now: Date): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}

export function webhookFormat({ audience, goneStatuses, render, reasonIn }: WebhookDefinition): HookFormat {
  return {
    audience,
    addressProblem: ({ allowPrivateHooks }, address) => urlProblem(address, allowPrivateHooks),

    async send(service, delivery, content, stop) {
      const { url, payload, headers } = render(content, delivery, service);
      const body = JSON.stringify(payload);
      const request = { url, body, headers: { ...headers, ...signatureHeaders(delivery, body, service.now()) } };
      const readErrorBody = reasonIn !== undefined;
      const reply = await (sendInProcess(service, request) ?? post(service, request, { stop, readErrorBody }));
      if ('error' in reply) return reply;

      const { status, retryAfter, errorBody } = reply;
      const reason = errorBody && reasonIn?.(errorBody, url);
      return { status, retryAfter, reason: reason && plainLine(reason), isGone: goneStatuses.includes(status) };
    },
  };
}
