import { expect, test } from 'vitest';
import { EngineClient } from '../dist/client.js';
import { serveEngine } from '../dist/worker.js';

function workerInThisThread() {
  const { port1, port2 } = new MessageChannel();
  serveEngine(port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

const brokenWorker = () => ({
  postMessage() {},
  terminate() {},
  addEventListener: (type, listener) => type === 'error' && setTimeout(listener),
});

function noWorker() {
  throw new Error('forbidden');
}

test.each([workerInThisThread, brokenWorker, noWorker])(
  'with %o, a new request stops the last, and errors come through',
  async (createWorker) => {
    const client = new EngineClient({ createWorker, loadEngine: () => import('../dist/index.js') });
    const endless = client.think({});
    expect(await client.think({ depth: 3, searchMoves: ['a0a1'] })).toMatchObject({
      move: 'a0a1',
      depth: 3,
    });
    expect((await endless).move).toMatch(/^[a-i]\d[a-i]\d$/);
    await expect(client.think({ moves: ['a0a5'] })).rejects.toMatchObject({ code: 'path-blocked' });
    client.dispose();
  },
);
