import { CLOSE_CODES } from '@xq/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Connection } from '../hub/connection.ts';
import type { Hub } from '../hub/hub.ts';
import { networkOf, OPEN_CONNECTIONS } from '../hub/limits.ts';

/** Programs send no `Origin`. A page must be one of ours, or of a site that the host has allowed. */
function isAllowedOrigin(
  { headers: { origin }, host }: FastifyRequest,
  allowed: readonly string[],
): boolean {
  if (origin === undefined || allowed.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host.toLowerCase();
}

export function routeSocket(app: FastifyInstance, hub: Hub): void {
  const { allowOrigin, maxConnections, limitScale } = hub.settings;
  const openByNetwork = new Map<string, number>();
  const count = (network: string, by: number): number => {
    const open = (openByNetwork.get(network) ?? 0) + by;
    if (open === 0) openByNetwork.delete(network);
    else openByNetwork.set(network, open);
    return open;
  };

  app.get(
    '/ws',
    {
      websocket: true,
      onRequest: async (request, reply) => {
        if (isAllowedOrigin(request, allowOrigin)) return;
        await reply
          .code(403)
          .send({ code: 'forbidden', message: 'Pages of that site may not connect.' });
      },
    },
    (socket, request) => {
      const network = networkOf(request.ip ?? '');
      const isCrowded = count(network, 1) > OPEN_CONNECTIONS * limitScale;
      socket.on('close', () => count(network, -1));
      if (hub.isClosing) socket.close(CLOSE_CODES.restarting);
      else if (isCrowded || hub.connections.size >= maxConnections) socket.close(CLOSE_CODES.busy);
      else new Connection(hub, socket, request.raw.socket, network);
    },
  );
}
