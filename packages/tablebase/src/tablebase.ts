import { Game, type RuleSet, type RuleSetName } from '@xq/rules';
import { Arbiter, moveName, Position } from '@xq/rules/core';
import { type Answer, answerOf, valuedMoves } from './answers.ts';
import { TablebaseError } from './errors.ts';
import { nameOf, parseMaterial } from './material.ts';
import { checkSize, type TableInfo, tablesNeeded } from './plan.ts';
import { Retrograde, type Steps } from './retrograde.ts';
import { readTable, writeTable } from './table-file.ts';
import { MISSING, TableSet } from './table-set.ts';

/** Where tables' files are kept between runs: a folder, or a browser's storage. */
export interface TableStore {
  /** Gives `undefined` if the table is not there. */
  read(material: string): Uint8Array | undefined | Promise<Uint8Array | undefined>;
  write(material: string, file: Uint8Array): void | Promise<void>;
}

/** How far `Tablebase.build` has come. */
export interface BuildProgress {
  /** The table that is being generated. */
  material: string;
  /** Of the whole build, from 0 to 1. */
  share: number;
}

/** Settings of `Tablebase.build`. */
export interface BuildOptions {
  /** Tables are taken from here if they are there and whole, and put here once generated. */
  store?: TableStore;
  /** Aborting rejects with the signal's reason. Finished tables stay. */
  signal?: AbortSignal;
  onProgress?: (progress: BuildProgress) => void;
  /** A larger table is refused. 250 million by default, which takes about a gigabyte. */
  maxPositions?: number;
}

/** Settings of a probe. */
export interface ProbeOptions {
  /** Only its move limit is used, for `tooLong`. */
  rules?: RuleSet | RuleSetName;
}

/** A move, and what it gives its player. `plies` counts the move itself. */
export interface MoveAnswer extends Answer {
  move: string;
}

/** The generator pauses every few milliseconds, and lets other tasks run after so many pauses. */
const PAUSES_PER_SLICE = 16;

async function runInSlices<Result>(
  steps: Steps<Result>,
  afterSlice: (share: number) => void,
): Promise<Result> {
  for (let pauses = 0; ; pauses++) {
    const step = steps.next();
    if (step.done) return step.value;
    if (pauses % PAUSES_PER_SLICE !== 0) continue;
    await new Promise((resolve) => setTimeout(resolve, 0));
    afterSlice(step.value);
  }
}

/** Exact endings. It holds the tables that were built or added, and answers from them at once. */
export class Tablebase {
  private readonly tables: TableSet = new TableSet();

  /** The tables that it holds. */
  get materials(): string[] {
    return this.tables.names;
  }

  /** Adds a table from its file, and gives its material. Throws a `TablebaseError` for a bad file. */
  add(file: Uint8Array): string {
    const table = readTable(file);
    this.tables.add(table);
    return nameOf(table.material);
  }

  /** Makes sure that it holds a material, such as `KRvKAABB`, and every one that captures lead to. */
  async build(material: string, options: BuildOptions = {}): Promise<void> {
    const { store, signal, onProgress, maxPositions } = options;
    checkSize(material, maxPositions);
    const missing: TableInfo[] = [];
    for (const table of tablesNeeded(material)) {
      if (signal?.aborted) throw signal.reason;
      if (!(await this.holdsOrLoads(table.material, store))) missing.push(table);
    }
    const total = missing.reduce((sum, { positions }) => sum + positions, 0);
    let done = 0;
    for (const { material: name, positions } of missing) {
      const own = parseMaterial(name);
      const solved = await runInSlices(new Retrograde(own, this.tables).solve(), (share) => {
        if (signal?.aborted) throw signal.reason;
        onProgress?.({ material: name, share: (done + share * positions) / total });
      });
      const values = solved.some((value) => value > 255) ? solved : new Uint8Array(solved);
      this.tables.add({ material: own, values });
      await store?.write(name, writeTable({ material: own, values }));
      done += positions;
    }
  }

  /** The answer for a position, if its table is held. Throws a `FenError`. */
  probe(fen: string, options: ProbeOptions = {}): Answer | undefined {
    const { position, arbiter } = setUp(fen, options);
    const value = this.valueAt(position.squares, position.side);
    return value === MISSING ? undefined : answerOf(value, this.tables, position, arbiter);
  }

  /** The answer for each legal move, best first, if the tables for all of them are held. */
  probeMoves(fen: string, options: ProbeOptions = {}): MoveAnswer[] | undefined {
    const { position, arbiter } = setUp(fen, options);
    return valuedMoves(this.tables, position)?.map(({ move, value }) => {
      position.makeMove(move);
      const answer = answerOf(value, this.tables, position, arbiter);
      position.unmakeMove();
      return { move: moveName(move), ...answer };
    });
  }

  /**
   * For engines, from the `squares` and `side` of a valid position of `@xq/rules/core`. It gives -1
   * without a table, 0 for a draw, and otherwise one more than the plies to mate, so an even value
   * is a win. Values above 2,000 are wins and losses by repetition, the lower the nearer.
   */
  valueAt(squares: Uint8Array, side: number): number {
    return this.tables.valueAt(squares, side);
  }

  private async holdsOrLoads(material: string, store: TableStore | undefined): Promise<boolean> {
    if (this.tables.get(parseMaterial(material))) return true;
    const file = await store?.read(material);
    try {
      return file !== undefined && this.add(file) === material;
    } catch (error) {
      if (error instanceof TablebaseError) return false;
      throw error;
    }
  }
}

function setUp(fen: string, { rules }: ProbeOptions): { position: Position; arbiter: Arbiter } {
  const game = new Game(fen, { rules });
  return { position: Position.fromFen(game.startFen), arbiter: new Arbiter(game.rules) };
}
