import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { hashOf } from '../hub/entry.ts';
import type { Hub } from '../hub/hub.ts';

export function routeHealth(app: FastifyInstance, hub: Hub): void {
  app.get('/healthz', (_request, reply) => {
    const status = hub.isClosing ? 'draining' : hub.service;
    // Without Redis, play is only slower, so a balancer should keep sending players here.
    reply
      .code(status === 'ok' || status === 'degraded' ? 200 : 503)
      .header('cache-control', 'no-store');
    return {
      status,
      storage: hub.pulse.isStoring ? 'up' : 'down',
      bus: hub.bus.isUp ? 'up' : 'down',
    };
  });
}

/** Without a token there is no such route. */
export async function routeMetrics(app: FastifyInstance, hub: Hub): Promise<void> {
  if (hub.settings.metricsToken === '') return;
  const { Counter, collectDefaultMetrics, Gauge, Registry } = await import('prom-client');
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const gauges: [string, string, () => number][] = [
    ['xq_connections', 'Open WebSockets on this node', () => hub.connections.size],
    ['xq_live_rooms', 'Rooms in the memory of this node', () => hub.rooms.size],
    ['xq_rooms', 'Open rooms on all nodes', () => hub.roomCount],
    ['xq_storage_up', 'Whether the database takes writes', () => Number(hub.pulse.isStoring)],
    ['xq_bus_up', 'Whether the other nodes can be told', () => Number(hub.bus.isUp)],
  ];
  for (const [name, help, read] of gauges) {
    const gauge: InstanceType<typeof Gauge> = new Gauge({
      name,
      help,
      registers,
      collect: () => gauge.set(read()),
    });
  }
  new Counter({
    name: 'xq_events_total',
    help: 'Events that this node has stored',
    labelNames: ['type'],
    registers,
    collect() {
      this.reset();
      for (const [type, count] of hub.eventCounts) this.inc({ type }, count);
    },
  });

  const expected = Buffer.from(hashOf(`Bearer ${hub.settings.metricsToken}`));
  app.get('/metrics', async ({ headers }, reply) => {
    if (!timingSafeEqual(Buffer.from(hashOf(headers.authorization ?? '')), expected)) {
      return reply
        .code(401)
        .send({ code: 'unauthorized', message: 'The metrics need their bearer token.' });
    }
    return reply.type(register.contentType).send(await register.metrics());
  });
}
