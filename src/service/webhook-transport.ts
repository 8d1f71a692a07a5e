/** The two ways in which a service can deliver a webhook: over the network, or to a handler in this process. */
import type { LookupAddress } from 'node:dns';

export interface Network {
  allowPrivateHooks: boolean;
  hookTimeoutMs: number;
  resolve(hostname: string): Promise<LookupAddress[]>;
}

export interface WebhookRequest {
  url: string;
  headers: Record<string, string>;
  body: string;
}

export interface WebhookReply {
  status: number;
  retryAfter?: string | undefined;
  /** The start of the body of a reply that is not 2xx, if it was asked for. It is untrusted. */
  errorBody?: string | undefined;
}

/** Receives the webhooks whose addresses have one URL scheme. */
export interface InProcessHandler {
  /** The only account that may add a hook with that scheme. */
  accountId: string;
  receive(request: WebhookRequest): Promise<WebhookReply>;
}
