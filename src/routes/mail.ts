/** Routes that a mail, or its reader, leads to. None needs a token: each has a secret from a mail in its place. */
import type { FastifyRequest } from 'fastify';
import { LIMITS } from '../contract/common.js';
import { Accepted, MailCode, NewConfirmation, NewSignInMail, Subscription } from '../contract/mail.js';
import { strictObject } from '../domain/engine/schema.js';
import { requestSignInMail } from '../service/mail/sign-in.js';
import { confirmAddress, unsubscribe } from '../service/mail/subscriptions.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';

const common = { tags: ['Mail'], token: 'none' as const };
const ByCode = strictObject({ code: MailCode });

/** These take bodies that mail software sends, whatever it labels them as. */
function rawBodyRoutes(app: App, service: Service): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: FastifyRequest, bytes: Buffer) => bytes);

  app.post('/v1/mail', {
    bodyLimit: LIMITS.mailBytes,
    config: { isCostly: (body) => Buffer.isBuffer(body) && body.length > LIMITS.bodyBytes },
    schema: {
      ...common,
      operationId: 'receiveMail',
      summary: 'Take one incoming mail',
      description:
        `For a mail provider or a pipe. The message may be at most ${LIMITS.mailBytes} bytes. It is played if it goes ` +
        "to the signed address in a turn mail's `Reply-To`, from the confirmed address, and is answered by mail. " +
        'Any other message is ignored, with the same response. Send it again after a 429 or 503.',
      rawBody: 'message/rfc822',
      response: { 202: describeResponse('The message has been dealt with.', Accepted) },
    },
    async handler({ body }, reply) {
      // The mail parser is loaded only on a server that gets mail.
      const { receivePostedMail } = await import('../service/mail/receive.js');
      return reply.status(202).send(await receivePostedMail(service, Buffer.isBuffer(body) ? body : Buffer.alloc(0)));
    },
  });

  app.post('/v1/unsubscriptions/:code', {
    schema: {
      ...common,
      operationId: 'unsubscribe',
      summary: 'Stop the mails to an address',
      description: "The one-click address in a mail's `List-Unsubscribe` (RFC 8058). The body is ignored.",
      params: ByCode,
      errorCodes: ['not-found'],
      response: { 200: describeResponse('The hook is switched off.', Subscription) },
    },
    handler: (request) => unsubscribe(service, request.params.code),
  });

  // A mail client without one-click support opens the address, and so may a scanner. The page asks first.
  app.get<{ Params: { code: string } }>('/v1/unsubscriptions/:code', (request, reply) =>
    reply.redirect(`../../play/#/unsubscribe/${encodeURIComponent(request.params.code)}`),
  );
}

export function mailRoutes(app: App, service: Service): void {
  app.register(async (scope: App) => rawBodyRoutes(scope, service));

  app.post('/v1/confirmations', {
    schema: {
      ...common,
      operationId: 'confirmAddress',
      summary: 'Confirm an email address',
      description: 'Switches its hook on, and mails each turn that is waiting. A code lasts 3 days.',
      body: NewConfirmation,
      errorCodes: ['not-found'],
      response: { 200: describeResponse('The address is confirmed.', Subscription) },
    },
    handler: (request) => confirmAddress(service, request.body.code),
  });

  app.post('/v1/sign-in-mails', {
    config: { requestsMail: () => true },
    schema: {
      ...common,
      tags: ['Sessions'],
      operationId: 'createSignInMail',
      summary: 'Mail a sign-in link to a confirmed address',
      description:
        'The mail has a link for each player that has confirmed the address. ' +
        'The response is the same whether or not any has.',
      body: NewSignInMail,
      response: { 202: describeResponse('What to tell the person.', Accepted) },
    },
    handler: async (request, reply) => reply.status(202).send(await requestSignInMail(service, request.body.address)),
  });
}
