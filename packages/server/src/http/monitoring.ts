// The routes for the server's operator.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../refusal.js';
import type { Services } from '../rooms/services.js';
import { hashOf } from '../secrets.js';

export interface MonitoringOptions {
  /** Whether the server listens on loopback alone, with no proxy named in front of it. */
  local: boolean;
  metricsToken?: string;
  logWorks(): boolean;
}

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(host);

function mayReadMetrics({ headers, hostname }: FastifyRequest, { local, metricsToken }: MonitoringOptions): boolean {
  if (metricsToken !== undefined) {
    // Hashes, so that the time the comparison takes says nothing of the token.
    return hashOf(/^bearer +(.*)$/i.exec(headers.authorization ?? '')?.[1] ?? '') === hashOf(metricsToken);
  }
  // A proxy or a tunnel that the server was not told of also connects from loopback.
  return local && isLoopback(hostname) && !PROXY_HEADERS.some((name) => name in headers);
}

export function addMonitoring(app: FastifyInstance, { store, metrics }: Services, options: MonitoringOptions): void {
  app.get('/healthz', { schema: { summary: 'Whether the server can use its database and its log' } }, async () => {
    await store.checkHealth();
    if (!options.logWorks()) throw new Refusal('no-log', 'The log cannot be written. Games go on.', 503);
    return { ok: true };
  });

  app.get('/metrics', { schema: { summary: 'Prometheus metrics, for the operator' } }, async (request, reply) => {
    if (!mayReadMetrics(request, options)) {
      const message =
        'The metrics are private. Start the server with ARRAKIS_METRICS_TOKEN, and send that as a bearer.';
      throw new Refusal('private', message, 403);
    }
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
}
