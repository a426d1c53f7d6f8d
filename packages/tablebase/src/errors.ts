/** Why a material, a table or a file was refused. */
export type TablebaseErrorCode = 'bad-material' | 'too-large' | 'bad-file';

/** Codes are stable; the wording is not. A bad FEN throws the `FenError` of `@xq/rules`. */
export class TablebaseError extends Error {
  override name: string = 'TablebaseError';
  readonly code: TablebaseErrorCode;

  constructor(code: TablebaseErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
