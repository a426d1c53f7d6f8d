/** A step of the ladder. Nothing in it depends on time, so it plays alike on every device. */
export interface Step {
  /** From 1. */
  readonly strength: number;
  /** The search stops after so many nodes, once it has looked at every move. */
  readonly nodes: number;
  /** The share of ordinary moves, its own and the opponent's, that it overlooks. */
  readonly oversight: number;
  /** It plays any move that seems within this many points of the best. */
  readonly window: number;
  /** It follows an opening book for this many plies of a game. */
  readonly bookPlies: number;
  /** The level that plays about as well, at six of the steps. */
  readonly level?: number;
}

/** Steps below this one use the classical evaluation. */
export const FIRST_NETWORK_STEP = 14;

// biome-ignore format: a table
const ROWS: [nodes: number, oversight: number, window: number, bookPlies: number, level?: number][] = [
  [20, 0.82, 90, 0],
  [20, 0.68, 90, 0],
  [20, 0.52, 90, 0],
  [20, 0.35, 90, 0],
  [20, 0.2, 85, 2],
  [100, 0.15, 80, 2, 1],
  [200, 0.1, 70, 2],
  [400, 0.07, 55, 4],
  [800, 0.05, 45, 4, 2],
  [1200, 0.03, 35, 6],
  [2100, 0.018, 24, 8, 3],
  [3200, 0.009, 16, 12],
  [5200, 0.004, 9, 14],
  [2200, 0.003, 9, 16],
  [3000, 0.001, 8, 18],
  [4200, 0, 6, 20],
  [6800, 0, 4, 24, 4],
  [13_000, 0, 0, 30],
  [35_000, 0, 0, 1000, 5],
  [100_000, 0, 0, 1000],
  [320_000, 0, 0, 1000],
  [1_000_000, 0, 0, 1000, 6],
];

/** The ladder, weakest first. */
export const STEPS: readonly Step[] = ROWS.map(
  ([nodes, oversight, window, bookPlies, level], index) => ({
    strength: index + 1,
    nodes,
    oversight,
    window,
    bookPlies,
    level,
  }),
);
