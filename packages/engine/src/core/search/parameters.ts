/**
 * How much the search may skip or shorten. A change here changes play, and needs match evidence.
 * The lab sets them by their order, so every field is a `number`.
 */
export class SearchParameters {
  /** Half the width of the root's first window round the last score. */
  aspirationWindow: number = 30;
  /** Each fail high at the root takes a ply off the next try, up to so many. */
  failHighReduction: number = 3;

  // Reverse futility pruning, up to this depth.
  reverseFutilityDepth: number = 8;
  reverseFutilityPerPly: number = 62;
  reverseFutilityImproving: number = 40;

  // Null move pruning, from this depth.
  nullMoveDepth: number = 2;
  nullMoveReduction: number = 4;
  /** Each such lead over beta takes one more ply off. */
  nullMoveLeadPerPly: number = 150;

  /** From this depth, a node without a table move is searched one ply less deeply. */
  noTableMoveDepth: number = 4;
  /** From this depth, so are the moves that follow one which raised alpha. */
  raisedAlphaDepth: number = 3;

  // Singular extensions, from this depth.
  singularDepth: number = 7;
  doubleExtensionMargin: number = 25;

  // Checks.
  /** The plies added for the only answer to a check. */
  singleReplyExtension: number = 1;
  /** Up to this depth, a second check in a row is extended. */
  checkRunDepth: number = 2;
  /** Unless this is 0, one cycle of checks inside the search loses, so checks cannot put off a loss. */
  checkCycles: number = 1;

  /** Late move pruning: quiet moves are skipped after this many and about depth² / 2 more. */
  lateMoveCount: number = 3;

  // History pruning, up to this depth.
  historyPruningDepth: number = 4;
  historyPruningPerPly: number = 2200;

  // Futility pruning, and exchange pruning of captures, up to this depth.
  futilityDepth: number = 7;
  futilityBase: number = 40;
  futilityPerPly: number = 45;
  captureFutilityPerPly: number = 80;
  exchangePerPly: number = 180;

  // Late move reductions, in 1024ths of a ply: base + factor × ln(depth) × ln(move count).
  reductionBase: number = 819;
  reductionFactor: number = 620;
  /** So much history takes a ply off. */
  historyPerPly: number = 6000;

  // What these kinds of node and move add to a reduction, or take off it.
  cutNodeReduction: number = 1024;
  notImprovingReduction: number = 1024;
  pvNodeExtension: number = 1024;
  checkExtension: number = 800;
  killerExtension: number = 1024;
  /** For each point by which the evaluation falls short of alpha. */
  shortfallReduction: number = 9;
  /** For each point of its correction, which shows that the position is hard to judge. */
  correctionExtension: number = 24;
  /** A move that was reduced by so many plies gets one back if it has raised the evaluation. */
  hindsightPlies: number = 3;
  /** Against a bare king and guards. Unless this is 0, no such move is pruned. */
  bareExtension: number = 768;

  /** How fast the correction histories learn, in 64ths. */
  correctionRate: number = 96;

  // The weights of the correction histories, in 64ths.
  materialCorrection: number = 64;
  structureCorrection: number = 48;
  officersCorrection: number = 48;
  lastMovesCorrection: number = 72;
  /** Of their sum, where an ending's network is in use. */
  endingCorrection: number = 32;

  // History updates.
  /** For the move before a node that fails low, in 64ths of the usual bonus. */
  failLowBonus: number = 48;
  /** For each point by which a quiet move changes the evaluation. */
  evaluationBonus: number = 7;
  historyBonusPerPly: number = 400;
  historyBonusLimit: number = 2300;
  /** For the moves that did not cut off, in 64ths of the bonus. */
  historyPenalty: number = 78;

  // The policy. A prior is the logarithm of a move's likelihood, in 16ths of a bit.
  /** 0 switches it off. */
  policy: number = 1;
  // A node uses it unless its evaluation falls short of alpha by base + perPly × (depth − 1).
  policyBase: number = 70;
  policyPerPly: number = 45;
  /** The history that a point of prior is worth in the order of the moves. */
  priorOrder: number = 200;
  /** The same in pruning and reductions. */
  priorPromise: number = 140;
  /** A move whose prior is this far below 0 is an ordinary one. */
  priorOffset: number = 70;
  /** The weight of history beside a prior, in 64ths. */
  ratedHistory: number = 48;
  /** What a point of prior takes off a root move's reduction. */
  rootPrior: number = 16;

  /** What a good capture may lose for each 1024 points of its history. */
  sacrificeAllowance: number = 64;

  // The order of the quiet moves in a node that does not use the policy.
  /** Puts direct checks earlier. */
  checkOrderBonus: number = 4000;
  /** Puts a move later if the piece can then be won. */
  losingMovePenalty: number = 6000;

  /** The quiescence search skips a capture that falls short of alpha by more than this. */
  deltaMargin: number = 90;
  /** After so many captures, it looks only at recaptures. */
  quiescenceCaptures: number = 2;
}
