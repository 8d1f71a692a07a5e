/** A TCP proxy on loopback in front of PostgreSQL, which can fail as a network does. */
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import pg from 'pg';

/** `silent` takes connections and bytes, and passes nothing on. */
export type Mode = 'open' | 'refusing' | 'silent';

export interface Trap {
  /** Text that appears in the statements to catch. */
  marker: string;
  /** Asked while the server's answer is held back. */
  isCommitted(): Promise<boolean>;
  /** Called once a committed statement's answer has been lost. */
  sprung(): void;
}

interface Link {
  near: Socket;
  far: Socket;
  /** A link that has lost bytes stays dead, as it does when a firewall has forgotten it. */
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
    link.near.destroy();
    link.far.destroy();
  }

  async function passAnswer(link: Link, bytes: Buffer): Promise<void> {
    const { trap, near, far } = link;
    link.trap = undefined;
    if (trap) {
      far.pause();
      if ((await trap.isCommitted().catch(() => false)) && traps.delete(trap)) {
        cut(link);
        return trap.sprung();
      }
      far.resume();
    }
    if (!link.isDead) near.write(bytes);
  }

  const server = createServer({ noDelay: true }, (near) => {
    if (mode === 'refusing') return void near.resetAndDestroy();
    const link: Link = { near, far: connect(target), isDead: mode === 'silent' };
    links.add(link);
    near.on('data', (bytes) => {
      if (link.isDead) return;
      link.trap = [...traps].find(({ marker }) => bytes.includes(marker)) ?? link.trap;
      link.far.write(bytes);
    });
    link.far.on('data', (bytes) => passAnswer(link, bytes));
    near.on('error', () => {}).on('close', () => cut(link));
    link.far.on('error', () => {}).on('close', () => link.isDead || cut(link));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const url = new URL(databaseUrl);
  // Traps read the traffic, so it is not encrypted.
  Object.assign(url, { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, search: '?sslmode=disable' });

  const proxy = {
    url: url.href,
    traps,
    /** Gives the number of connections that it ended. */
    cutAll(): number {
      const { size } = links;
      for (const link of links) cut(link);
      return size;
    },
    /** The connections that are open now go dead without a word. New ones are not affected. */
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
