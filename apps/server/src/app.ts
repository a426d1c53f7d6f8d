// Assembles the server, and never listens.
import fastifyWebsocket from '@fastify/websocket';
import { type ErrorCode, LIMITS } from '@xq/protocol';
import Fastify, { type FastifyError, type FastifyInstance, LogController } from 'fastify';
import { routeApi } from './http/api.ts';
import { routeHealth, routeMetrics } from './http/operations.ts';
import { routePages, securityHeaders } from './http/pages.ts';
import { routeSocket } from './http/socket.ts';
import { Hub, type HubParts } from './hub/hub.ts';

const STATUSES: Partial<Record<ErrorCode, number>> = {
  'bad-message': 400,
  'rate-limited': 429,
  unavailable: 503,
};

export interface AppParts extends Omit<HubParts, 'log'> {
  /** The built web client. */
  clientFolder?: string;
  /** Takes a line of JSON for each entry. */
  logStream: { write(line: string): unknown };
}

export async function buildApp(parts: AppParts): Promise<{ app: FastifyInstance; hub: Hub }> {
  const { settings, clientFolder, logStream } = parts;
  const app = Fastify({
    logger: { level: settings.logLevel, stream: logStream, base: { node: parts.node } },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: settings.trustProxy.length > 0 && settings.trustProxy,
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: 30_000,
    forceCloseConnections: true,
  });
  const hub = new Hub({ ...parts, log: app.log });

  app.addHook('onRequest', async (request, reply) => {
    reply.headers(securityHeaders(request));
  });
  app.setNotFoundHandler((_request, reply) =>
    reply.code(404).send({ code: 'not-found', message: 'There is nothing at this address.' }),
  );
  app.setErrorHandler((error: FastifyError, _request, reply) => {
    if (error.statusCode !== undefined && error.statusCode < 500) {
      return reply.code(error.statusCode).send({ code: 'bad-message', message: error.message });
    }
    const { code, message, retryAfterMs } = hub.report(error);
    if (retryAfterMs) reply.header('retry-after', Math.ceil(retryAfterMs / 1000));
    return reply.code(STATUSES[code] ?? 500).send({ code, message });
  });

  await app.register(fastifyWebsocket, {
    options: { maxPayload: LIMITS.messageBytes },
    // `ws` has already begun to close the socket with the right code.
    errorHandler: (error) => app.log.debug({ reason: error.message }, 'bad frame'),
  });
  routeSocket(app, hub);
  routeHealth(app, hub);
  await routeMetrics(app, hub);
  await app.register(async (scope) => routeApi(scope, hub), { prefix: '/api' });
  if (clientFolder) await app.register((scope) => routePages(scope, clientFolder));
  return { app, hub };
}
