// A thread of `xq engine`'s `Threads`.
import { parentPort } from 'node:worker_threads';
import { serveEngine } from '@xq/engine/worker';

if (parentPort) serveEngine(parentPort);
