// The page's endgame tables: which positions have an exact answer, and the worker that finds it.
import { signal } from '@preact/signals';
import type { Game } from '@xq/rules';
import { checkSize, materialOf, TablebaseError, tablesNeeded } from '@xq/tablebase';
import { proxy, type Remote, wrap } from 'comlink';
import TableWorker from './table.worker.ts?worker';
import { tableFiles } from './table-files.ts';
import type { ExactAnswers, TableService } from './table-service.ts';

/** Generating the largest takes about 160 MB, which a phone can still give a page. */
const MOST_POSITIONS = 40_000_000;
/** So few take about a second, and are generated unasked. */
const FEW_POSITIONS = 1_000_000;

export interface TablePlan {
  material: string;
  /** With those of the tables that it needs. */
  positions: number;
}

/** Nothing if the game is over, or if it has too many pieces. */
export function planFor(game: Game): TablePlan | undefined {
  if (game.isGameOver()) return undefined;
  const material = materialOf(game.fen());
  try {
    checkSize(material, MOST_POSITIONS);
  } catch (error) {
    if (error instanceof TablebaseError) return undefined;
    throw error;
  }
  const positions = tablesNeeded(material).reduce((sum, table) => sum + table.positions, 0);
  return positions > 0 ? { material, positions } : undefined;
}

interface Connection {
  service: Promise<Remote<TableService>>;
  /** Resolves once it is closed, and rejects if the worker fails. */
  ended: Promise<undefined>;
  /** What it has answered for. Without storage, only the worker has these tables. */
  solved: Set<string>;
  close(): void;
}

function connect(onProgress: (share: number) => void): Connection {
  const worker = new TableWorker();
  const Service = wrap<typeof TableService>(worker);
  let close = (): void => {};
  const ended = new Promise<undefined>((resolve, reject) => {
    worker.addEventListener('error', () => reject(new Error('The worker failed')));
    close = () => {
      worker.terminate();
      resolve(undefined);
    };
  });
  const service = new Service(proxy({ ...tableFiles, onProgress }));
  return { service, ended, solved: new Set(), close };
}

class ExactEndings {
  /** From 0 to 1, while tables are being generated. */
  readonly progress = signal<number>();
  /** How many tables the browser keeps. */
  readonly keptCount = signal(0);
  /** The materials that the user has asked for (true) or cancelled (false). */
  readonly choices = signal<ReadonlyMap<string, boolean>>(new Map());
  private connection: Connection | undefined;
  private readonly waiting = new Set<TablePlan>();

  /** Nothing unless the table is kept, was asked for, or needs no more than `mostUnasked` positions. */
  async answer(game: Game, mostUnasked: number = FEW_POSITIONS): Promise<ExactAnswers | undefined> {
    const plan = planFor(game);
    if (!plan) return undefined;
    const isKept = (await this.listKept()).includes(plan.material);
    const isWanted = this.choices.peek().get(plan.material) ?? plan.positions <= mostUnasked;
    if (!isKept && !isWanted && !this.connection?.solved.has(plan.material)) return undefined;
    this.waiting.add(plan);
    try {
      this.connection ??= connect((share) => {
        if (this.waiting.size > 0) this.progress.value = share;
      });
      const { service, ended, solved } = this.connection;
      const asked = service.then((tables) =>
        tables.answer(game.startFen, game.history(), game.rules),
      );
      const answers = await Promise.race([asked, ended]);
      for (const { material } of tablesNeeded(plan.material)) solved.add(material);
      return answers;
    } catch (error) {
      this.cancel();
      throw error;
    } finally {
      this.waiting.delete(plan);
      if (this.waiting.size === 0) this.progress.value = undefined;
      void this.listKept();
    }
  }

  /** From now on, `answer` generates this material. */
  choose(material: string): void {
    this.progress.value ??= 0;
    this.choices.value = new Map(this.choices.peek()).set(material, true);
  }

  /** Stops generating. The tables that are finished stay. */
  cancel(): void {
    const declined = [...this.waiting].map(({ material }) => [material, false] as const);
    this.choices.value = new Map([...this.choices.peek(), ...declined]);
    this.disconnect();
  }

  async deleteAll(): Promise<void> {
    const running = [...this.waiting].map(({ material }) => material);
    this.disconnect();
    const kept = await this.listKept();
    await tableFiles.clear();
    // Last, since it makes the screen ask again, and a table that it still found would be rebuilt.
    this.choices.value = new Map([...kept, ...running].map((material) => [material, false]));
    await this.listKept();
  }

  /** Asked afresh each time, since another tab may have added or deleted some. */
  async listKept(): Promise<string[]> {
    const kept = await tableFiles.materials();
    this.keptCount.value = kept.length;
    return kept;
  }

  private disconnect(): void {
    this.connection?.close();
    this.connection = undefined;
  }
}

export const exactEndings = new ExactEndings();
