/** Builds the HTTP app, without listening. */
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import Fastify, { type FastifyBaseLogger, LogController } from 'fastify';
import { LIMITS } from '../contract/common.js';
import type { Service } from '../service/service.js';
import { actionRoutes } from './actions.js';
import { boardRoutes } from './boards.js';
import { docsRoutes } from './docs.js';
import { forkRoutes } from './forks.js';
import { gameRoutes } from './games.js';
import { holidayRoutes } from './holidays.js';
import { hookRoutes } from './hooks.js';
import { hostingRoutes } from './hosting.js';
import { mailRoutes } from './mail.js';
import { messageRoutes } from './messages.js';
import { monitoringRoutes } from './monitoring.js';
import { registerOpenApi } from './openapi/document.js';
import type { App } from './openapi/operation.js';
import { orderRoutes } from './orders.js';
import { packRoutes } from './packs.js';
import { planRoutes } from './plans.js';
import { playerRoutes } from './players.js';
import { registerAdmission } from './plugins/admission.js';
import { registerBrowserHeaders } from './plugins/browser-headers.js';
import { registerCaching } from './plugins/caching.js';
import { handleClientError, registerErrorHandlers, sendProblem } from './plugins/errors.js';
import { registerInputValidation } from './plugins/input.js';
import { registerLoadShedding } from './plugins/overload.js';
import { registerPathPrefix } from './plugins/path-prefix.js';
import { registerRateLimits } from './plugins/rate-limit.js';
import { registerRequestId, requestIdOptions } from './plugins/request-id.js';
import { readMarkerRoutes } from './read-markers.js';
import { recordRoutes } from './record.js';
import { rulesetRoutes } from './rulesets.js';
import { seatRoutes } from './seats.js';
import { seriesRoutes } from './series.js';
import { serverRoutes } from './server.js';
import { sessionRoutes } from './sessions.js';
import { streamRoutes } from './streams.js';
import { undoRoutes } from './undo.js';
import { webRoutes } from './web.js';

export interface HttpSettings {
  /** Requests a minute for each caller. 0 turns rate limits off. */
  rateLimit: number;
  trustProxy: boolean | string;
  publicUrl: string | null;
}

const REQUEST_TIMEOUT_MS = 30_000;

/** A keep-alive connection would otherwise hold the server open after its last response. */
function closeConnectionsOnShutdown(app: App): void {
  let closing = false;
  app.addHook('preClose', async () => {
    closing = true;
  });
  app.addHook('onSend', (_request, reply, _payload, done) => {
    if (closing) reply.header('connection', 'close');
    done();
  });
}

export async function buildApp(service: Service, settings: HttpSettings): Promise<App> {
  const app = Fastify({
    loggerInstance: service.log as FastifyBaseLogger,
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: settings.trustProxy,
    return503OnClosing: false,
    logController: new LogController({ disableRequestLogging: !service.log.isLevelEnabled('debug') }),
    frameworkErrors: sendProblem,
    clientErrorHandler: handleClientError,
    ...requestIdOptions,
  }).withTypeProvider<TypeBoxTypeProvider>();

  // Hooks run in the order of registration, and `onRoute` hooks see only the routes added after them.
  registerRequestId(app);
  registerPathPrefix(app, settings.publicUrl);
  registerInputValidation(app);
  // Responses are built field by field and tested against the contract, so they need no filtering here.
  app.setSerializerCompiler(() => (reply) => JSON.stringify(reply));
  await registerCaching(app);
  closeConnectionsOnShutdown(app);
  await registerBrowserHeaders(app);
  registerLoadShedding(app, service);
  const limitAuthFailures = await registerRateLimits(app, settings.rateLimit);
  registerErrorHandlers(app, service, limitAuthFailures);
  await registerOpenApi(app, settings.publicUrl);
  registerAdmission(app, service);

  await docsRoutes(app);
  monitoringRoutes(app, service);
  playerRoutes(app, service);
  sessionRoutes(app, service);
  serverRoutes(app, service);
  rulesetRoutes(app);
  packRoutes(app, service);
  gameRoutes(app, service);
  readMarkerRoutes(app, service);
  seatRoutes(app, service);
  hostingRoutes(app, service);
  seriesRoutes(app, service);
  boardRoutes(app, service);
  actionRoutes(app, service);
  orderRoutes(app, service);
  planRoutes(app, service);
  holidayRoutes(app, service);
  messageRoutes(app, service);
  undoRoutes(app, service);
  forkRoutes(app, service);
  recordRoutes(app, service);
  streamRoutes(app, service);
  hookRoutes(app, service);
  mailRoutes(app, service);
  webRoutes(app);
  return app;
}
