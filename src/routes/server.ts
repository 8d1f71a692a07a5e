/** The route that tells a client what this server has been set up to do. */
import { ServerInfo } from '../contract/mail.js';
import type { Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';

export function serverRoutes(app: App, service: Service): void {
  app.get('/v1/server', {
    schema: {
      operationId: 'getServer',
      summary: 'Read how the server can notify players',
      tags: ['Hooks'],
      token: 'none',
      response: { 200: describeResponse('What it supports.', ServerInfo) },
    },
    handler: async () => ({ email: service.mailer !== null, pushKey: service.pushKeys.publicKey }),
  });
}
