// XQF and CCBridge store a tree alike: a move, its whole continuation, then its alternative.
import { NotationError } from '../errors.ts';
import { addVariation, type Draft, type DraftMove } from '../read/draft.ts';
import type { GameRecord, GameResult, RecordedMove } from '../record.ts';

/** By the number that both formats store. */
export const RESULT_CODES: readonly GameResult[] = ['*', '1-0', '0-1', '1/2-1/2', '1/2-1/2'];

export interface TreeRecord {
  move: string;
  comment: string;
  continues: boolean;
  hasAlternative: boolean;
}

/** Reads bytes in order, and refuses to run past their end. */
export class Cursor {
  constructor(
    private readonly bytes: Uint8Array,
    public offset: number,
  ) {}

  get atEnd(): boolean {
    return this.offset >= this.bytes.length;
  }

  take(length: number): Uint8Array {
    if (length < 0 || this.offset + length > this.bytes.length) {
      throw new NotationError(
        'damaged',
        `the file is cut short or damaged at byte ${this.offset}`,
        [],
        'cut-short',
      );
    }
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  int32(): number {
    const [a, b, c, d] = this.take(4);
    return a | (b << 8) | (c << 16) | (d << 24);
  }
}

/** Reads the records into a draft. The first is a dummy that carries the opening comment. */
export function readTree(draft: Draft, next: () => TreeRecord): void {
  /** Moves whose alternative is still to come. */
  const forks: DraftMove[] = [];
  let line = draft.moves;
  let replaced: DraftMove | undefined;
  try {
    let record = next();
    draft.comment = record.comment;
    while (record.continues || forks.length > 0) {
      replaced = record.continues ? undefined : forks.pop();
      if (replaced) {
        line = [];
        addVariation(replaced, line);
      }
      record = next();
      const move = { ...draft.newMove(record.move), comment: record.comment };
      line.push(move);
      if (record.hasAlternative) forks.push(replaced ?? move);
    }
  } catch (error) {
    if (!(error instanceof NotationError) || error.code !== 'damaged') throw error;
    draft.fault('error', 'cut-short', error.message);
  }
}

/** The records of a game in their stored order, the dummy first. */
export function* treeRecords(game: GameRecord): Generator<TreeRecord> {
  const { comment = '', moves } = game;
  yield { move: '', comment, continues: moves.length > 0, hasAlternative: false };
  yield* lineRecords(moves, false);
}

function* lineRecords(line: RecordedMove[], hasSibling: boolean): Generator<TreeRecord> {
  for (const [index, { move, comment = '', variations = [] }] of line.entries()) {
    const hasAlternative = variations.length > 0 || (index === 0 && hasSibling);
    yield { move, comment, continues: index < line.length - 1, hasAlternative };
  }
  for (let index = line.length - 1; index >= 0; index--) {
    const { variations = [] } = line[index];
    for (const [at, variation] of variations.entries()) {
      yield* lineRecords(variation, at < variations.length - 1 || (index === 0 && hasSibling));
    }
  }
}
