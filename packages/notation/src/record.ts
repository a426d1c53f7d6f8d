import { START_FEN } from '@xq/rules';

/** How a game ended, as PGN writes it: Red won, Black won, drawn, or not known. */
export type GameResult = '1-0' | '0-1' | '1/2-1/2' | '*';

/** One move of a line, with what was written about it. */
export interface RecordedMove {
  /** The move in ICCS, such as `h2e2`. */
  move: string;
  /** The comment that follows the move. */
  comment?: string;
  /** PGN's numeric glyphs: 1 is `!`, 2 `?`, 3 `!!`, 4 `??`, 5 `!?`, 6 `?!`. */
  nags?: number[];
  /** Lines played instead of this move. Each starts from the position before it. */
  variations?: RecordedMove[][];
}

/** A game as a tree: the main line, whose moves may carry other lines. Plain data. */
export interface GameRecord {
  /** The starting position, with the side that moves first. */
  fen: string;
  /** Headers under their PGN names (`Event`, `Red`, …), without `FEN`, `Result` and `Format`. */
  tags: Record<string, string>;
  /** The comment before the first move. */
  comment?: string;
  /** The main line. */
  moves: RecordedMove[];
  result: GameResult;
}

/** What `makeRecord` takes. */
export interface RecordParts {
  /** The usual start by default. */
  fen?: string;
  /** The main line in ICCS. */
  moves?: readonly string[];
  tags?: Record<string, string>;
  result?: GameResult;
}

/** A record of one line of play. It is checked when it is written. */
export function makeRecord(parts: RecordParts = {}): GameRecord {
  const { fen = START_FEN, moves = [], tags = {}, result = '*' } = parts;
  return { fen, tags: { ...tags }, moves: moves.map((move) => ({ move })), result };
}

/** The main line in ICCS. */
export function mainLine(record: GameRecord): string[] {
  return record.moves.map(({ move }) => move);
}
