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
