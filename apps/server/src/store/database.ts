export type Value = string | number | null;
/** SQL that SQLite and PostgreSQL both take, with `?` for each value. */
export type Statement = readonly [sql: string, ...values: Value[]];

export interface Database {
  read<Row>(...statement: Statement): Promise<Row[]>;
  /**
   * Runs statements as one, and resolves once they are on disk. If the first changes no row, the
   * others are not run, and the answer is `false`.
   */
  write(statements: readonly Statement[]): Promise<boolean>;
  close(): Promise<void>;
}

/** The database could not be reached, or could not store something. */
export class StorageError extends Error {
  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(message || code, { cause });
  }
}
