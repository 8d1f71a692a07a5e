/** One connection to the IMAP folder that replies arrive in. Reading a message does not mark it as read. */
import { ImapFlow } from 'imapflow';
import { parseServerUrl } from './server-url.js';

const TIMEOUT_MS = { connect: 20_000, socket: 120_000 };
const IDLE_AFTER_MS = 100;

export interface Mailbox {
  /** Names the folder and its UIDVALIDITY. UIDs from a mailbox with another identity mean nothing here. */
  identity: string;
  /** The highest UID that had been given out when the folder was opened. */
  lastUid: number;
  /** In ascending order. */
  uidsAfter(uid: number): Promise<number[]>;
  uidsSince(day: Date): Promise<number[]>;
  /** These two return nothing if the message has been deleted. */
  headersOf(uid: number): Promise<{ headers: Buffer; size: number } | undefined>;
  sourceOf(uid: number): Promise<Buffer | undefined>;
  markRead(uid: number): Promise<void>;
  /** Resolves when mail may have arrived since the last call, the connection has closed, or the time is up. */
  nextChange(timeoutMs: number): Promise<void>;
  close(): void;
}

export async function openMailbox(url: string, stop?: AbortSignal): Promise<Mailbox> {
  const { host, port, tls, login, folder } = parseServerUrl(url);
  const client = new ImapFlow({
    ...{ host, port, auth: login, secure: tls === 'implicit' },
    ...(tls !== 'implicit' && { doSTARTTLS: tls === 'required' }),
    logger: false,
    autoIdleDelay: IDLE_AFTER_MS,
    connectionTimeout: TIMEOUT_MS.connect,
    socketTimeout: TIMEOUT_MS.socket,
  });

  let hasChanged = false;
  let wake = () => {};
  const onChange = () => {
    hasChanged = true;
    wake();
  };
  // After an error the next command fails, which reports it.
  client.on('exists', onChange).on('close', onChange).on('error', onChange);
  const close = () => {
    stop?.removeEventListener('abort', close);
    client.close();
  };
  stop?.addEventListener('abort', close);

  async function search(query: { uid: string } | { since: Date }): Promise<number[]> {
    // A server may keep new messages from a search until it has announced them.
    await client.noop();
    const uids = await client.search(query, { uid: true });
    if (!Array.isArray(uids)) throw new Error('The mailbox could not be searched');
    return uids.toSorted((left, right) => left - right);
  }

  async function fetchOne(uid: number, query: { headers: true; size: true } | { source: true }) {
    const message = await client.fetchOne(String(uid), query, { uid: true });
    if (!message && !client.usable) throw new Error('The connection to the mailbox was lost');
    return message || undefined;
  }

  try {
    await client.connect();
    const { path, uidValidity, uidNext } = await client.mailboxOpen(folder || 'INBOX');
    return {
      identity: `${login?.user}@${host}/${path} ${uidValidity}`,
      lastUid: (uidNext || 1) - 1,
      // A range that ends in * always includes the last message.
      uidsAfter: async (last) => (await search({ uid: `${last + 1}:*` })).filter((uid) => uid > last),
      uidsSince: (since) => search({ since }),
      async headersOf(uid) {
        const { headers, size = 0 } = (await fetchOne(uid, { headers: true, size: true })) ?? {};
        return headers && { headers, size };
      },
      sourceOf: async (uid) => (await fetchOne(uid, { source: true }))?.source,
      markRead: async (uid) => void (await client.messageFlagsAdd(String(uid), ['\\Seen'], { uid: true })),
      async nextChange(timeoutMs) {
        let timer: NodeJS.Timeout | undefined;
        if (!hasChanged) {
          await new Promise<void>((resolve) => {
            wake = resolve;
            timer = setTimeout(resolve, timeoutMs);
          });
        }
        clearTimeout(timer);
        hasChanged = false;
      },
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
