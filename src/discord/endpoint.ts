/** `POST /discord/interactions`, which Discord calls for every command and click. */
import { finished } from 'node:stream/promises';
import type { APIInteraction } from 'discord-api-types/v10';
import type { FastifyInstance } from 'fastify';
import type { Bot } from './interaction.js';
import { respond } from './respond.js';
import { verifierFor } from './signature.js';

/** An interaction carries the whole message that was clicked. */
const MAX_BODY_BYTES = 256 * 1024;

function parseInteraction(body: Buffer): APIInteraction | undefined {
  try {
    const value = JSON.parse(body.toString());
    return typeof value?.type === 'number' && (value.type === 1 || value.data) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Returns a function that waits for unfinished replies. Call it before closing the app, which they need. */
export function serveInteractions(app: FastifyInstance, bot: Bot, publicKey: string): () => Promise<void> {
  const isSigned = verifierFor(publicKey);
  const unfinished = new Set<Promise<unknown>>();

  app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: unknown, bytes: Buffer) => bytes);

    // All users share Discord's few IP addresses, so this is not rate limited. Each user's API calls are.
    const options = { bodyLimit: MAX_BODY_BYTES, config: { rateLimit: false as const } };
    scope.post('/discord/interactions', options, (request, reply) => {
      const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      const { 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp } = request.headers;
      if (!isSigned(body, signature, timestamp, new Date()))
        return reply.status(401).send('The signature is bad, missing or old.');
      const interaction = parseInteraction(body);
      if (!interaction) return reply.status(400).send('That is not an interaction.');

      const answering = respond(bot, interaction)
        .then(async ({ callback, afterwards }) => {
          reply.send(callback);
          await finished(reply.raw);
          await afterwards?.();
        })
        .catch((error) => {
          bot.log.warn({ err: error }, 'A reply to Discord could not be sent');
          if (!reply.sent) reply.status(400).send('That interaction cannot be answered.');
        })
        .finally(() => unfinished.delete(answering));
      unfinished.add(answering);
      return reply;
    });
  });

  return async () => {
    await Promise.all(unfinished);
  };
}
