// The entry of SQLite's thread. It says `ready`, answers each batch, and ends on `close` or an error.
import { parentPort, workerData } from 'node:worker_threads';
import { type Batch, SqliteConnection } from './connection.ts';
import { loadSqlite } from './library.ts';

const connection = new SqliteConnection(await loadSqlite(), workerData);

parentPort?.on('message', (message: Batch | 'close') => {
  if (message !== 'close') return parentPort?.postMessage(connection.run(message));
  parentPort?.close();
  connection.close();
});
parentPort?.postMessage('ready');
