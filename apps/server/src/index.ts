export { type RunningServer, type ServerOptions, startServer } from './server.ts';
export { backUp } from './store/sqlite/backup.ts';
export { copyToPostgres } from './store/transfer.ts';
