// The schema's versions, oldest first. A released one is never edited: a change is a new entry.

const MIGRATIONS: readonly string[] = [
  `CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    quick_key TEXT UNIQUE,
    host_token TEXT UNIQUE,
    guest_token TEXT,
    host_node TEXT,
    guest_node TEXT,
    due_at BIGINT,
    listing TEXT,
    listing_order BIGINT,
    state TEXT NOT NULL
  );
  CREATE INDEX rooms_by_guest_token ON rooms (guest_token);
  CREATE INDEX rooms_by_host_node ON rooms (host_node);
  CREATE INDEX rooms_by_guest_node ON rooms (guest_node);
  CREATE INDEX rooms_by_due_at ON rooms (due_at);
  CREATE INDEX rooms_by_listing_order ON rooms (listing_order);
  CREATE TABLE changes (
    room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (room_id, version)
  );
  CREATE TABLE games (id TEXT PRIMARY KEY, ended_at BIGINT NOT NULL, data TEXT NOT NULL);
  CREATE TABLE nodes (id TEXT PRIMARY KEY, seen_at BIGINT NOT NULL, stopped INTEGER NOT NULL);
  CREATE TABLE outages (ended BIGINT PRIMARY KEY, began BIGINT NOT NULL);`,
];

/** Each table with the columns of its key, in an order in which they can be filled. */
export const TABLES: Readonly<Record<string, readonly string[]>> = {
  rooms: ['id'],
  changes: ['room_id', 'version'],
  games: ['id'],
  nodes: ['id'],
  outages: ['ended'],
};

export const CREATE_VERSIONS =
  'CREATE TABLE IF NOT EXISTS schema_versions (version INTEGER PRIMARY KEY)';
export const READ_VERSION = 'SELECT COALESCE(MAX(version), 0) AS version FROM schema_versions';

/** The SQL that brings a database of some version up to date. */
export function migrationsFrom(version: number): string[] {
  if (version > MIGRATIONS.length) {
    const known = `this release knows up to ${MIGRATIONS.length}`;
    throw new Error(`it has schema version ${version}, and ${known}; upgrade xq`);
  }
  return MIGRATIONS.map(
    (sql, index) => `${sql}\nINSERT INTO schema_versions VALUES (${index + 1});`,
  ).slice(version);
}
