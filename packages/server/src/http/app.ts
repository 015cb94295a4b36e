import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import fastify, { type FastifyBaseLogger, type FastifyInstance, type FastifyReply } from 'fastify';
import { jsonSchemaTransform, serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { PROTOCOL_VERSION } from '@arrakis/table/protocol';
import { Callers } from '../accounts/callers.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Services } from '../rooms/services.js';
import { addApi } from './api.js';
import { Gate, TooFast } from './gate.js';
import { addMonitoring, type MonitoringOptions } from './monitoring.js';
import { malformed, refusalFor } from './problems.js';
import { addWebClient } from './web-client.js';

interface SiteOptions extends MonitoringOptions {
  origins: string[];
  trustProxy: string[];
  webRoot: string;
}

/** A message this many times the limit is refused with a reason. A larger one is not even read: its socket closes. */
const READABLE = 4;
const REQUEST_MS = 30_000;
/** A browser hides these from another site's page unless it is told otherwise. */
const EXPOSED_HEADERS = ['retry-after', 'content-disposition'];
/** The plugin's default stops at POST. */
const METHODS = ['GET', 'HEAD', 'POST', 'PATCH', 'DELETE'];
/** After an outage or a restart. */
const RETRY_SECONDS = 1;

export async function buildApp(rooms: Rooms, services: Services, options: SiteOptions): Promise<FastifyInstance> {
  const { limits, metrics } = services;
  const refuse = (error: unknown, reply: FastifyReply): void => {
    const refusal = refusalFor(error, services);
    if (refusal instanceof TooFast) reply.header('retry-after', refusal.retrySeconds);
    else if (refusal.status === 503) reply.header('retry-after', RETRY_SECONDS);
    void reply.code(refusal.status).send(refusal.failure);
  };
  const app = fastify({
    // Fastify's own lines hold addresses, and a room's address is its invitation.
    loggerInstance: services.log.child(
      {},
      { level: services.log.level === 'silent' ? 'silent' : 'warn' },
    ) as FastifyBaseLogger,
    bodyLimit: limits.messageBytes,
    trustProxy: options.trustProxy.length > 0 && options.trustProxy,
    requestTimeout: REQUEST_MS,
    frameworkErrors: (error, _request, reply) => refuse(error, reply),
  });
  app.setErrorHandler((error, _request, reply) => refuse(error, reply));
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => {
    const { data, error } = schema.safeParse(input);
    return error ? { error: malformed(error) } : { value: data };
  });
  app.setSerializerCompiler(serializerCompiler);
  app.removeContentTypeParser('text/plain');

  await app.register(helmet, {
    // TLS is a proxy's job, and a table on a home network has none.
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      directives: {
        'upgrade-insecure-requests': null,
        'font-src': ["'self'", 'data:'],
        'style-src': ["'self'", "'unsafe-inline'"],
      },
    },
  });
  if (options.origins.length > 0)
    await app.register(cors, { origin: options.origins, methods: METHODS, exposedHeaders: EXPOSED_HEADERS });
  await app.register(websocket, {
    options: { maxPayload: limits.messageBytes * READABLE },
    // `ws` has already begun to close the socket, with a code that says why.
    errorHandler: (_error, socket) => socket.close(),
  });
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Arrakis server', version: String(PROTOCOL_VERSION) },
      components: { securitySchemes: { secret: { type: 'http', scheme: 'bearer' } } },
    },
    transform: jsonSchemaTransform,
  });

  addMonitoring(app, services, options);
  const gate = new Gate(limits, options.origins, metrics);
  const site = { rooms, gate, callers: new Callers(services, gate), services, webRoot: options.webRoot };
  await app.register(async (api) => addApi(api.withTypeProvider<ZodTypeProvider>(), site));
  await app.register((web) => addWebClient(web, options.webRoot));
  return app;
}
