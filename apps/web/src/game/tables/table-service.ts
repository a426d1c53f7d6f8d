import { Game, type RuleSet } from '@xq/rules';
import '@xq/rules/china';
import { materialOf, Tablebase, type TableStore, tablesNeeded } from '@xq/tablebase';
import { type ExactMove, withRulings } from './ruled-answers.ts';

export interface ExactAnswers {
  /** Every legal move, best first. */
  moves: ExactMove[];
  /** How the best play of both sides begins. */
  line: string[];
}

export interface TableHost extends TableStore {
  onProgress(share: number): void;
}

const LINE_PLIES = 12;

/** Runs in a worker. To bound its memory, it holds one material with those that captures lead to. */
export class TableService {
  private held: { materials: string[]; tablebase: Promise<Tablebase> } | undefined;

  constructor(private readonly host: TableHost) {}

  /** Loads or generates what the position needs. */
  async answer(fen: string, played: string[], rules: RuleSet): Promise<ExactAnswers> {
    const game = new Game(fen, { rules });
    for (const move of played) game.play(move, { ignoreCaps: true });
    const tablebase = await this.tablebaseFor(materialOf(game.fen()));
    const movesNow = (): ExactMove[] =>
      withRulings(game, tablebase.probeMoves(game.fen(), { rules }) ?? []);
    const moves = movesNow();
    // A draw has no line worth showing: any move that holds it is as good as another.
    const end = played.length + (moves[0]?.result === 'draw' ? 1 : LINE_PLIES);
    while (game.ply() < end && !game.isGameOver()) game.play(movesNow()[0].move);
    return { moves, line: game.history().slice(played.length) };
  }

  private tablebaseFor(material: string): Promise<Tablebase> {
    if (this.held?.materials.includes(material)) return this.held.tablebase;
    const tablebase = new Tablebase();
    const building = tablebase.build(material, {
      store: this.host,
      onProgress: ({ share }) => this.host.onProgress(share),
    });
    this.held = {
      materials: tablesNeeded(material).map((table) => table.material),
      tablebase: building.then(() => tablebase),
    };
    return this.held.tablebase;
  }
}
