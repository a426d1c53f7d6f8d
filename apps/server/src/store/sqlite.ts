import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { type Database, type Statement, StorageError } from './database.ts';
import { CREATE_VERSIONS, migrationsFrom, READ_VERSION } from './schema.ts';

const FILE = 'xq.sqlite';
const LOCK_FILE = 'xq.lock';

interface Write {
  statements: readonly Statement[];
  resolve(applied: boolean): void;
  reject(error: StorageError): void;
}

/** An open transaction on an empty file: the system ends it with the process, however that ends. */
function lockFolder(folder: string): Sqlite.Database {
  const lock = new Sqlite(join(folder, LOCK_FILE), { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    throw /locked/.test(String(error)) ? new Error('another xq server is using it') : error;
  }
}

export function requireSqliteFile(folder: string): string {
  const file = join(folder, FILE);
  if (!existsSync(file)) throw new Error(`there is no database at ${file}`);
  return file;
}

/** Copies a database, even while a server is using it. */
export function backUp(folder: string, target: string): void {
  const file = requireSqliteFile(folder);
  if (existsSync(target)) throw new Error(`${target} exists already`);
  const connection = new Sqlite(file, { timeout: 5000 });
  try {
    connection.prepare('VACUUM INTO ?').run([target]);
  } finally {
    connection.close();
  }
}

export class SqliteDatabase implements Database {
  private readonly lock: Sqlite.Database;
  private readonly connection: Sqlite.Database;
  private readonly prepared: Map<string, Sqlite.Statement> = new Map();
  private waiting: Write[] = [];

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.lock = lockFolder(folder);
    try {
      this.connection = new Sqlite(join(folder, FILE), { timeout: 100 });
      // FULL syncs each commit, so that an acknowledged move outlives a power cut too. Checkpoints
      // stay at their default size: each holds up all moves, and larger ones take over 100 ms.
      this.connection.exec(
        'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON',
      );
      // Each move adds to the index of changes at a place of its own, so the index should fit.
      this.connection.exec('PRAGMA cache_size = -16000');
      this.transact(() => {
        this.connection.exec(CREATE_VERSIONS);
        const [{ version }] = this.prepare(READ_VERSION).all([]) as { version: number }[];
        for (const sql of migrationsFrom(version)) this.connection.exec(sql);
      });
    } catch (error) {
      this.lock.close();
      throw error;
    }
  }

  async read<Row>(...[sql, ...values]: Statement): Promise<Row[]> {
    try {
      return this.prepare(sql).all(values) as Row[];
    } catch (error) {
      this.prepared.delete(sql);
      throw new StorageError(error);
    }
  }

  /** The writes of one turn of the event loop share a transaction, and so one wait for the disk. */
  write(statements: readonly Statement[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ statements, resolve, reject }) === 1)
        setImmediate(() => this.flush());
    });
  }

  async close(): Promise<void> {
    this.flush();
    this.prepared.clear();
    this.connection.close();
    this.lock.exec('ROLLBACK');
    this.lock.close();
  }

  private flush(): void {
    const writes = this.waiting;
    this.waiting = [];
    if (writes.length === 0) return;
    try {
      const applied = this.transact(() => writes.map(({ statements }) => this.run(statements)));
      for (const [index, { resolve }] of writes.entries()) resolve(applied[index]);
    } catch (error) {
      // A statement that failed would repeat its error the next time.
      this.prepared.clear();
      for (const { reject } of writes) reject(new StorageError(error));
    }
  }

  private run(statements: readonly Statement[]): boolean {
    return statements.every(
      ([sql, ...values], index) => this.prepare(sql).run(values).changes > 0 || index > 0,
    );
  }

  private transact<Result>(work: () => Result): Result {
    this.connection.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.connection.exec('COMMIT');
      return result;
    } catch (error) {
      if (this.connection.inTransaction) this.connection.exec('ROLLBACK');
      throw error;
    }
  }

  private prepare(sql: string): Sqlite.Statement {
    const statement = this.prepared.get(sql) ?? this.connection.prepare(sql);
    this.prepared.set(sql, statement);
    return statement;
  }
}
