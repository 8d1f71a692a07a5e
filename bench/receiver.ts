/** A webhook endpoint on loopback. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { News } from '../src/contract/hooks.js';

export interface Receiver {
  url: string;
  received: Pick<News, 'gameId' | 'lastSeq'>[];
  countOutOfOrder(): number;
}

export async function withReceiver<Result>(replyMs: number, work: (receiver: Receiver) => Promise<Result>) {
  const received: Receiver['received'] = [];
  const server = createServer(async (request, response) => {
    const { gameId, lastSeq } = ((await json(request)) as { data: News }).data;
    received.push({ gameId, lastSeq });
    setTimeout(() => response.end(), replyMs);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function countOutOfOrder(): number {
    const reached = new Map<string, number>();
    return received.filter(({ gameId, lastSeq }) => {
      const isLate = lastSeq < (reached.get(gameId) ?? 0);
      reached.set(gameId, lastSeq);
      return isLate;
    }).length;
  }
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return work({ url, received, countOutOfOrder }).finally(() => server.close().closeAllConnections());
}
