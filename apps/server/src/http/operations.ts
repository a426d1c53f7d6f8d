import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { Health } from '../node/health.ts';
import { hashOf } from '../tokens.ts';

export function routeHealth(app: FastifyInstance, health: Health): void {
  app.get('/healthz', (_request, reply) => {
    const status = health.isClosing ? 'draining' : health.service;
    // Without Redis, play is only slower, so a balancer should keep sending players here.
    reply
      .code(status === 'ok' || status === 'degraded' ? 200 : 503)
      .header('cache-control', 'no-store');
    return {
      status,
      storage: health.isStoring ? 'up' : 'down',
      bus: health.isBusUp ? 'up' : 'down',
    };
  });
}

export interface MetricSources {
  health: Health;
  connections(): number;
  liveRooms(): number;
  openRooms(): number;
  eventCounts: ReadonlyMap<string, number>;
}

export async function routeMetrics(
  app: FastifyInstance,
  token: string,
  { health, connections, liveRooms, openRooms, eventCounts }: MetricSources,
): Promise<void> {
  const { Counter, collectDefaultMetrics, Gauge, Registry } = await import('prom-client');
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const gauges: [string, string, () => number][] = [
    ['xq_connections', 'Open WebSockets on this node', connections],
    ['xq_live_rooms', 'Rooms in the memory of this node', liveRooms],
    ['xq_rooms', 'Open rooms on all nodes', openRooms],
    ['xq_storage_up', 'Whether the database takes writes', () => Number(health.isStoring)],
    ['xq_bus_up', 'Whether Redis works', () => Number(health.isBusUp)],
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
      for (const [type, count] of eventCounts) this.inc({ type }, count);
    },
  });

  const expected = Buffer.from(hashOf(`Bearer ${token}`));
  app.get('/metrics', async ({ headers }, reply) => {
    if (!timingSafeEqual(Buffer.from(hashOf(headers.authorization ?? '')), expected)) {
      return reply
        .code(401)
        .send({ code: 'unauthorized', message: 'The metrics need their bearer token.' });
    }
    return reply.type(register.contentType).send(await register.metrics());
  });
}
