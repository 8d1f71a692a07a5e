/** Routes for operators: health, readiness and metrics. None is rate limited or shed. */
import { collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import { Type } from 'typebox';
import { strictObject } from '../domain/engine/schema.js';
import { checkReady, type Service } from '../service/service.js';
import { type App, describeResponse } from './openapi/operation.js';

const common = { tags: ['Monitoring'], token: 'none' as const };
const config = { rateLimit: false as const };
const Health = strictObject({ status: Type.Literal('ok') }, { title: 'Health', examples: [{ status: 'ok' }] });
const OK = { status: 'ok' } as const;

export function monitoringRoutes(app: App, service: Service): void {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: 'turnkeep_request_duration_seconds',
    help: 'Time to answer a request, by operation and status.',
    labelNames: ['operation', 'status'],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [registry],
  });
  const allMetrics = Registry.merge([registry, service.metrics.registry]);
  app.addHook('onResponse', (request, reply, done) => {
    const operation = request.routeOptions.schema?.operationId ?? 'other';
    durations.observe({ operation, status: reply.statusCode }, reply.elapsedTime / 1000);
    done();
  });

  app.get('/healthz', {
    config,
    schema: {
      ...common,
      operationId: 'checkHealth',
      summary: 'Check that the process is up',
      response: { 200: describeResponse('The process is up.', Health) },
    },
    handler: async () => OK,
  });

  app.get('/readyz', {
    config,
    schema: {
      ...common,
      operationId: 'checkReady',
      summary: 'Check that the server is ready for requests',
      errorCodes: ['unavailable'],
      response: { 200: describeResponse('The database is available.', Health) },
    },
    handler: () => checkReady(service).then(() => OK),
  });

  app.get('/metrics', {
    config,
    schema: {
      ...common,
      operationId: 'getMetrics',
      summary: 'Read Prometheus metrics',
      response: { 200: { description: 'The metrics.', content: { 'text/plain': { schema: Type.String() } } } },
    },
    async handler(_request, reply) {
      await service.metrics.refresh(service.now());
      return reply.type(allMetrics.contentType).send(await allMetrics.metrics());
    },
  });
}
