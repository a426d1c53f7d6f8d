import { EngineClient } from '@xq/engine/client';
import EngineWorker from './engine.worker.ts?worker';
import { SharedEngine } from './shared-engine.ts';

const MOST_THREADS = 4;

/** The page's one engine. Half the cores are left to the page and the battery. */
export const engine = new SharedEngine(
  () =>
    new EngineClient({
      createWorker: () => new EngineWorker(),
      loadEngine: () => import('@xq/engine'),
      threads: Math.max(
        1,
        Math.min(MOST_THREADS, Math.floor((navigator.hardwareConcurrency ?? 1) / 2)),
      ),
    }),
);
