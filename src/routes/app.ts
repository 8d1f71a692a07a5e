/** Builds the HTTP app, without listening. */
import cors from '@fastify/cors';
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import Fastify, { type FastifyBaseLogger, type FastifyError, LogController } from 'fastify';
import helmet from 'helmet';
import { LIMITS } from '../contract/common.js';
import type { Service } from '../service/service.js';
import { actionRoutes } from './actions.js';
import { boardRoutes } from './boards.js';
import { forkRoutes } from './forks.js';
import { gameRoutes } from './games.js';
import { holidayRoutes } from './holidays.js';
import { hookRoutes } from './hooks.js';
import { messageRoutes } from './messages.js';
import { monitoringRoutes } from './monitoring.js';
import { describeApi } from './openapi/document.js';
import type { App } from './openapi/operation.js';
import { orderRoutes } from './orders.js';
import { packRoutes } from './packs.js';
import { playerRoutes } from './players.js';
import { admitRequests } from './plugins/admission.js';
import { explained, noSuchRoute, refuseUnreadable, sendProblem } from './plugins/errors.js';
import { tagReply } from './plugins/etag.js';
import { readInput } from './plugins/input.js';
import { registerLoadShedding } from './plugins/overload.js';
import { registerPathPrefix } from './plugins/path-prefix.js';
import { limitRate } from './plugins/rate-limit.js';
import { echoRequestId, requestIdOptions } from './plugins/request-id.js';
import { recordRoutes } from './record.js';
import { rulesetRoutes } from './rulesets.js';
import { seatRoutes } from './seats.js';
import { streamRoutes } from './streams.js';
import { undoRoutes } from './undo.js';
import { webRoutes } from './web.js';

export interface HttpSettings {
  /** Requests a minute for each caller; 0 is no limit. */
  rateLimit: number;
  trustProxy: boolean | string;
  publicUrl: string | null;
}

const REQUEST_TIMEOUT_MS = 30_000;
/** Browsers may apply a lower limit of their own. */
const PREFLIGHT_MAX_AGE_SECONDS = 86_400;

async function guardBrowsers(app: App): Promise<void> {
  // Any site may call the API: it uses tokens and no cookies, so a page can act only with a token it was given.
  await app.register(cors, {
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['ETag', 'Retry-After', 'Location', 'X-Request-Id', 'X-RateLimit-Remaining'],
    maxAge: PREFLIGHT_MAX_AGE_SECONDS,
    strictPreflight: false,
  });
  // Turnkeep often runs on plain HTTP at home, so insisting on HTTPS is left to a proxy.
  const addHeaders = helmet({
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
  });
  // Helmet's Fastify plugin would build all this anew for each request.
  app.addHook('onRequest', (request, reply, done) => addHeaders(request.raw, reply.raw, () => done()));
}

/** A kept-alive connection would hold the server open after its last reply. */
function hangUpWhenClosing(app: App): void {
  let closing = false;
  app.addHook('preClose', async () => {
    closing = true;
  });
  app.addHook('onSend', async (_request, reply) => {
    if (closing) reply.header('connection', 'close');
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
    clientErrorHandler: refuseUnreadable,
    ...requestIdOptions,
  }).withTypeProvider<TypeBoxTypeProvider>();

  echoRequestId(app);
  registerPathPrefix(app, settings.publicUrl);
  readInput(app);
  // Replies are built field by field and tested against the contract, so they need no filtering here.
  app.setSerializerCompiler(() => (reply) => JSON.stringify(reply));
  app.setNotFoundHandler((request, reply) => sendProblem(noSuchRoute(request), request, reply));
  app.addHook('onRequest', async (request, reply) => {
    if (request.url.startsWith('/v1/')) reply.header('cache-control', 'no-store');
  });
  app.addHook('onSend', tagReply);
  hangUpWhenClosing(app);

  await guardBrowsers(app);
  registerLoadShedding(app, service);
  const review = await limitRate(app, settings.rateLimit);
  app.setErrorHandler<FastifyError>(async (error, request, reply) =>
    sendProblem(await review(await explained(service, error, request), request, reply), request, reply),
  );
  await describeApi(app, settings.publicUrl);
  admitRequests(app, service);

  monitoringRoutes(app, service);
  playerRoutes(app, service);
  rulesetRoutes(app);
  packRoutes(app, service);
  gameRoutes(app, service);
  seatRoutes(app, service);
  boardRoutes(app, service);
  actionRoutes(app, service);
  orderRoutes(app, service);
  holidayRoutes(app, service);
  messageRoutes(app, service);
  undoRoutes(app, service);
  forkRoutes(app, service);
  recordRoutes(app, service);
  streamRoutes(app, service);
  hookRoutes(app, service);
  webRoutes(app);
  return app;
}
