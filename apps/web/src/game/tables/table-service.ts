import { Game, type RuleSet } from '@xq/rules';
import {
  type MoveAnswer,
  materialOf,
  Tablebase,
  type TableStore,
  tablesNeeded,
} from '@xq/tablebase';

export interface ExactAnswers {
  /** Every legal move, best first. */
  moves: MoveAnswer[];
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
  async answer(fen: string, rules: RuleSet): Promise<ExactAnswers> {
    const tablebase = await this.tablebaseFor(materialOf(fen));
    const game = new Game(fen, { rules });
    const movesNow = (): MoveAnswer[] => tablebase.probeMoves(game.fen(), { rules }) ?? [];
    const moves = movesNow();
    // A draw has no line worth showing: any move that holds it is as good as another.
    const plies = moves[0]?.result === 'draw' ? 1 : LINE_PLIES;
    while (game.ply() < plies && !game.isGameOver()) game.play(movesNow()[0].move);
    return { moves, line: game.history() };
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
