// Games inside the endgame tables. The engine chooses the moves, so the positions are those that it
// would reach, and the tables give the scores.
import type { LabEngine } from '@xq/engine/internal';
import { RULE_SETS } from '@xq/rules';
import { type Mailbox, Position, parseMove, RED } from '@xq/rules/core';
import { Tablebase, tablesNeeded } from '@xq/tablebase';
import type { Random } from '../random.ts';
import { FIRST_PIECE, type SelfPlayGame } from './game-file.ts';
import { inGoodOrder } from './open-endings.ts';
import { logistic, winScore } from './samples.ts';
import { tryStartOf } from './starts.ts';
import { after, bestBy, isWon, longestDefence, shortestWin } from './table-moves.ts';

/** The plies of one game say much the same, so more games are better than longer ones. */
const MOST_PLIES = { solved: 20, shortest: 40 };
type TableGame = keyof typeof MOST_PLIES;
const START_TRIES = 8;
const LIMITS = { softNodes: 40, nodes: 400 };
/** The search finds such a mate by itself. */
const NEAR_MATE_PLIES = 6;
/** Of the moves that change the result. They show how near a loss lies to a draw. */
const UNCORRECTED_SHARE = 0.15;
/** Of the starts that the engine judges rightly. */
const LEAST_SHARE = 0.04;
/** Of the loser's moves in a shortest win. The others are the engine's. */
const LONGEST_SHARE = 0.6;
/** Values above this are wins by repetition. They are in order, but are no distances. */
const RULED = { value: 2000, plies: 20, pliesPerValue: 0.25 };

function pliesOf(value: number): number {
  if (value <= RULED.value) return value - 1;
  return RULED.plies + (value - RULED.value) * RULED.pliesPerValue;
}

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
    const score = winScore(pliesOf(value));
    return isWon(value) ? score : -score;
  }

  /** Red's share of the point. */
  resultAt(position: Mailbox): number | undefined {
    const score = this.scoreAt(position);
    if (score === undefined) return undefined;
    return 0.5 + 0.5 * Math.sign(position.side === RED ? score : -score);
  }

  /** The engine plays both sides. There must be a table. */
  playSolved(engine: LabEngine, masters: readonly string[], random: Random): SelfPlayGame {
    const position = this.misjudgedStart(engine, masters, random);
    return this.play('solved', position, () => this.engineMove(engine, position, random));
  }

  /** The table plays the winner of a long win, and so shows the way forward. */
  playShortest(engine: LabEngine, masters: readonly string[], random: Random): SelfPlayGame {
    const position = this.longStart(masters, random);
    engine.clear();
    return this.play('shortest', position, () => {
      const score = this.scoreAt(position) ?? 0;
      if (score > 0) return shortestWin(this.tablebase, position, random);
      if (score < 0 && random() < LONGEST_SHARE)
        return longestDefence(this.tablebase, position, random);
      return this.engineMove(engine, position, random);
    });
  }

  private play(start: TableGame, position: Position, chooseMove: () => number): SelfPlayGame {
    const game: SelfPlayGame = {
      start,
      side: position.side,
      squares: position.squares.slice(FIRST_PIECE),
      moves: [],
      scores: [],
      result: this.resultAt(position),
    };
    for (;;) {
      const move = chooseMove();
      game.moves.push(move);
      game.scores.push(this.scoreAt(position) ?? 0);
      position.makeMove(move);
      const isNearMate = Math.abs(this.scoreAt(position) ?? 0) >= winScore(NEAR_MATE_PLIES);
      const isLong = game.moves.length === MOST_PLIES[start];
      if (isLong || position.quietPlies === 0 || isNearMate) return game;
    }
  }

  /** If the move throws the result away, it is mostly put right. */
  private engineMove(engine: LabEngine, position: Position, random: Random): number {
    const moverScore = (): number => -(this.scoreAt(position) ?? 0);
    const own = parseMove(engine.search(position, RULE_SETS.standard, LIMITS).lines[0].pv[0]);
    const keepsResult =
      Math.sign(after(position, own, moverScore)) === Math.sign(this.scoreAt(position) ?? 0);
    return keepsResult || random() < UNCORRECTED_SHARE ? own : bestBy(position, moverScore, random);
  }

  /** The larger a table is, the more often its positions are drawn. */
  private drawStart(masters: readonly string[], random: Random): string {
    for (;;) {
      const at = random() * this.tables[this.tables.length - 1].end;
      const { material } = this.tables[this.tables.findIndex(({ end }) => at < end)];
      const fen = tryStartOf(material, masters, random);
      if (fen !== undefined) return fen;
    }
  }

  /** A start is the likelier to be played, the more the engine misjudges it. */
  private misjudgedStart(engine: LabEngine, masters: readonly string[], random: Random): Position {
    engine.clear();
    for (;;) {
      const fen = inGoodOrder(engine, this.drawStart(masters, random), random);
      const position = Position.fromFen(fen);
      const [{ score }] = engine.search(position, RULE_SETS.standard, LIMITS).lines;
      if (score.cp === undefined) continue;
      const error = Math.abs(logistic(score.cp) - logistic(this.scoreAt(position) ?? 0));
      if (random() < LEAST_SHARE + 2 * error) return position;
    }
  }

  /** The longest win among a few starts. Most of the others end in a quick capture. */
  private longStart(masters: readonly string[], random: Random): Position {
    const lengthOf = ({ squares, side }: Position): number => this.tablebase.valueAt(squares, side);
    const starts = Array.from({ length: START_TRIES }, () =>
      Position.fromFen(this.drawStart(masters, random)),
    );
    return starts.reduce((best, start) => (lengthOf(start) > lengthOf(best) ? start : best));
  }
}
