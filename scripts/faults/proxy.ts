/** A TCP proxy on loopback in front of PostgreSQL, which simulates network failures. */
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import pg from 'pg';

/** `silent` accepts connections and data, and forwards nothing. */
export type Mode = 'open' | 'refusing' | 'silent';

/** Cuts a connection after a statement has committed, before its answer reaches the client. */
export interface Trap {
  /** Text that appears in the statements to catch. */
  marker: string;
  /** Called while the proxy withholds the server's answer. */
  isCommitted(): Promise<boolean>;
  /** Called once a committed statement's answer has been lost. */
  sprung(): void;
}

interface Link {
  client: Socket;
  upstream: Socket;
  /** A link that has lost bytes stays dead, as it does when a firewall has dropped its state. */
  isDead: boolean;
  trap?: Trap;
}

export type DatabaseProxy = Awaited<ReturnType<typeof startProxy>>;

export async function startProxy(databaseUrl: string) {
  const { host, port } = new pg.Client({ connectionString: databaseUrl });
  const target = host.startsWith('/') ? { path: `${host}/.s.PGSQL.${port}` } : { host, port, noDelay: true };
  const links = new Set<Link>();
  const traps = new Set<Trap>();
  let mode: Mode = 'open';

  function cut(link: Link): void {
    links.delete(link);
    link.client.destroy();
    link.upstream.destroy();
  }

  async function forwardAnswer(link: Link, bytes: Buffer): Promise<void> {
    const { trap, client, upstream } = link;
    link.trap = undefined;
    if (trap) {
      upstream.pause();
      if ((await trap.isCommitted().catch(() => false)) && traps.delete(trap)) {
        cut(link);
        return trap.sprung();
      }
      upstream.resume();
    }
    if (!link.isDead) client.write(bytes);
  }

  const server = createServer({ noDelay: true }, (client) => {
    if (mode === 'refusing') return void client.resetAndDestroy();
    const link: Link = { client, upstream: connect(target), isDead: mode === 'silent' };
    links.add(link);
    client.on('data', (bytes) => {
      if (link.isDead) return;
      link.trap = [...traps].find(({ marker }) => bytes.includes(marker)) ?? link.trap;
      link.upstream.write(bytes);
    });
    link.upstream.on('data', (bytes) => forwardAnswer(link, bytes));
    client.on('error', () => {}).on('close', () => cut(link));
    link.upstream.on('error', () => {}).on('close', () => link.isDead || cut(link));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const url = new URL(databaseUrl);
  // Traps read the traffic, so it is not encrypted.
  Object.assign(url, { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, search: '?sslmode=disable' });

  const proxy = {
    url: url.href,
    traps,
    /** Returns the number of connections that it closed. */
    cutAll(): number {
      const { size } = links;
      for (const link of links) cut(link);
      return size;
    },
    /** Open connections silently stop forwarding. New ones are not affected. */
    forgetAll(): void {
      for (const link of links) link.isDead = true;
    },
    set(next: Mode): void {
      mode = next;
      if (mode === 'refusing') proxy.cutAll();
      if (mode === 'silent') proxy.forgetAll();
    },
    close(): void {
      server.close();
      proxy.cutAll();
    },
  };
  return proxy;
}
