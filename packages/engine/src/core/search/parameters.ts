/**
 * How much the search may skip or shorten. A change here changes play, and needs match evidence.
 * The lab sets them by their order, so every field is a `number`.
 */
export class SearchParameters {
  /** Half the width of the root's first window round the last score. */
  aspirationWindow: number = 20;

  // Reverse futility pruning, up to this depth.
  reverseFutilityDepth: number = 8;
  reverseFutilityPerPly: number = 75;
  reverseFutilityImproving: number = 55;

  // Null move pruning, from this depth.
  nullMoveDepth: number = 2;
  nullMoveReduction: number = 4;
  /** Each such lead over beta takes one more ply off. */
  nullMoveLeadPerPly: number = 200;

  /** From this depth, a node without a table move is searched one ply less deeply. */
  noTableMoveDepth: number = 4;

  // Singular extensions, from this depth.
  singularDepth: number = 7;
  doubleExtensionMargin: number = 30;

  /** Late move pruning: quiet moves are skipped after this many and about depth² / 2 more. */
  lateMoveCount: number = 3;

  // History pruning, up to this depth.
  historyPruningDepth: number = 4;
  historyPruningPerPly: number = 2000;

  // Futility pruning of quiet moves and exchange pruning of captures, up to this depth.
  futilityDepth: number = 7;
  futilityBase: number = 85;
  futilityPerPly: number = 70;
  exchangePerPly: number = 130;

  // Late move reductions, in 1024ths of a ply: base + factor × ln(depth) × ln(move count).
  reductionBase: number = 819;
  reductionFactor: number = 569;
  /** So much history takes a ply off. */
  historyPerPly: number = 6000;

  // History updates.
  historyBonusPerPly: number = 320;
  historyBonusLimit: number = 2000;

  /** Puts direct checks earlier among the quiet moves. */
  checkOrderBonus: number = 4000;
  /** The quiescence search skips a capture that falls short of alpha by more than this. */
  deltaMargin: number = 120;
}
