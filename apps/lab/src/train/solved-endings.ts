// Games inside the endgame tables. The engine chooses the moves, so the positions are those that it
// would reach, and the tables give the scores.
import type { LabEngine } from '@xq/engine/internal';
import { RULE_SETS } from '@xq/rules';
import { generateMoves, MAX_MOVES, type Mailbox, Position, parseMove, RED } from '@xq/rules/core';
import { Tablebase, tablesNeeded } from '@xq/tablebase';
import { type Random, shuffle } from '../random.ts';
import { FIRST_PIECE, type SelfPlayGame } from './game-file.ts';
import { inGoodOrder } from './open-endings.ts';
import { logistic, winScore } from './samples.ts';
import { tryStartOf } from './starts.ts';

/** The plies of one game say much the same, so more games are better than longer ones. */
const MOST_PLIES = 20;
const LIMITS = { softNodes: 40, nodes: 400 };
/** The search finds such a mate by itself. */
const NEAR_MATE_PLIES = 6;
/** Of the moves that change the result. They show how near a loss lies to a draw. */
const UNCORRECTED_SHARE = 0.15;
/** Of the starts that the engine judges rightly. */
const LEAST_SHARE = 0.04;
/** Values above this are wins by repetition, which have no distance. They count as long ones. */
const RULED = { value: 2000, plies: 60 };

const legal = new Uint16Array(MAX_MOVES);

export class SolvedEndings {
  private readonly tablebase: Tablebase = new Tablebase();
  /** Each table, with the sum of its positions and of all before it. */
  private readonly tables: { material: string; end: number }[] = [];

  constructor(files: readonly Uint8Array[]) {
    for (const file of files) {
      const material = this.tablebase.add(file);
      const positions = tablesNeeded(material).at(-1)?.positions ?? 0;
      this.tables.push({ material, end: (this.tables.at(-1)?.end ?? 0) + positions });
    }
  }

  /** For the side to move, if a table has the position. */
  scoreAt({ squares, side }: Mailbox): number | undefined {
    const value = this.tablebase.valueAt(squares, side);
    if (value <= 0) return value === 0 ? 0 : undefined;
    const score = winScore(value > RULED.value ? RULED.plies : value - 1);
    return value % 2 === 0 ? score : -score;
  }

  /** Red's share of the point. */
  resultAt(position: Mailbox): number | undefined {
    const score = this.scoreAt(position);
    if (score === undefined) return undefined;
    return 0.5 + 0.5 * Math.sign(position.side === RED ? score : -score);
  }

  /** The larger a table is, the more often its games are played. There must be a table. */
  play(engine: LabEngine, masters: readonly string[], random: Random): SelfPlayGame {
    const position = this.findStart(engine, masters, random);
    const game: SelfPlayGame = {
      start: 'solved',
      side: position.side,
      squares: position.squares.slice(FIRST_PIECE),
      moves: [],
      scores: [],
      result: this.resultAt(position),
    };
    for (;;) {
      const move = this.chooseMove(engine, position, random);
      game.moves.push(move);
      game.scores.push(this.scoreAt(position) ?? 0);
      position.makeMove(move);
      const isNearMate = Math.abs(this.scoreAt(position) ?? 0) >= winScore(NEAR_MATE_PLIES);
      if (game.moves.length === MOST_PLIES || position.quietPlies === 0 || isNearMate) return game;
    }
  }

  /** The engine's move. If that throws the result away, it is mostly put right. */
  private chooseMove(engine: LabEngine, position: Position, random: Random): number {
    const scoreAfter = (move: number): number => {
      position.makeMove(move);
      const score = -(this.scoreAt(position) ?? 0);
      position.unmakeMove();
      return score;
    };
    const own = parseMove(engine.search(position, RULE_SETS.standard, LIMITS).lines[0].pv[0]);
    const keepsResult = Math.sign(scoreAfter(own)) === Math.sign(this.scoreAt(position) ?? 0);
    if (keepsResult || random() < UNCORRECTED_SHARE) return own;
    const count = generateMoves(position, legal, 0);
    const moves = shuffle([...legal.subarray(0, count)], random);
    return moves.reduce((best, move) => (scoreAfter(move) > scoreAfter(best) ? move : best));
  }

  /** A start is the likelier to be played, the more the engine misjudges it. */
  private findStart(engine: LabEngine, masters: readonly string[], random: Random): Position {
    engine.clear();
    for (;;) {
      const at = random() * this.tables[this.tables.length - 1].end;
      const { material } = this.tables[this.tables.findIndex(({ end }) => at < end)];
      const fen = tryStartOf(material, masters, random);
      if (fen === undefined) continue;
      const position = Position.fromFen(inGoodOrder(engine, fen, random));
      const [{ score }] = engine.search(position, RULE_SETS.standard, LIMITS).lines;
      if (score.cp === undefined) continue;
      const error = Math.abs(logistic(score.cp) - logistic(this.scoreAt(position) ?? 0));
      if (random() < LEAST_SHARE + 2 * error) return position;
    }
  }
}
