export { type RunningServer, type ServerOptions, startServer } from './server.ts';
export { backUp } from './store/sqlite.ts';

/** Copies a stopped server's SQLite database into an empty PostgreSQL one, and verifies the copy. */
export async function copyToPostgres(folder: string, url: string): Promise<Record<string, number>> {
  return (await import('./store/transfer.ts')).copyToPostgres(folder, url);
}
