// The entry of a pool's thread.
import { parentPort, workerData } from 'node:worker_threads';
import { SERVICES } from './services.ts';

const serve = SERVICES[workerData.name as keyof typeof SERVICES](workerData.settings);
parentPort?.on('message', (job) => parentPort?.postMessage(serve(job as never)));
