import type { PlacedPiece } from './outcome.ts';
import type { Side } from './pieces.ts';

/** What a rule book calls a move, gravest first: 将, 杀, 捉, 闲. Only `china` names mate threats. */
export type MoveKind = 'check' | 'mate-threat' | 'chase' | 'idle';

/** What a move threatens. Its points are those of the position just after the move. */
export interface Threat {
  /** The piece that would be won, or the king. */
  victim: PlacedPiece;
  /** How, in ICCS, if the same side could move again. Both sides' moves follow in turn. */
  line: string[];
  /** For a chase: whether the victim has no real protection (无根子). */
  unprotected?: boolean;
  /** For a chase under `china`: whether it takes two or more pieces (联合捉). */
  joint?: boolean;
}

/** A move of a game, with what a rule book calls it. */
export interface NamedMove {
  /** The game's first move is ply 1. */
  ply: number;
  side: Side;
  move: string;
  kind: MoveKind;
  /** The one that counts most comes first. Empty for an idle move. */
  threats: Threat[];
}

/** How one side plays in a repetition, from which players name it: 长将, 一将一杀, 长捉无根子. */
export interface Pattern {
  /** The kinds in their lowest ratio, gravest first: two checks to an idle move are three entries. */
  kinds: MoveKind[];
  /** If every move is a chase: what all the victims have in common, if anything. */
  target?: 'chariot' | 'unprotected';
  /** If every move is a chase: whether any of them is a joint one. */
  joint?: boolean;
  /** Set by `explainRepetition`: the chases go after different pieces, which is allowed (分捉). */
  scattered?: boolean;
}

const KINDS: readonly MoveKind[] = ['check', 'mate-threat', 'chase', 'idle'];

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The pattern of one side's moves. */
export function patternOf(moves: readonly NamedMove[]): Pattern {
  const counts = KINDS.map((kind) => moves.filter((move) => move.kind === kind).length);
  const divisor = counts.reduce(commonDivisor) || 1;
  const kinds = KINDS.flatMap((kind, at) => Array<MoveKind>(counts[at] / divisor).fill(kind));
  if (kinds.join() !== 'chase') return { kinds };
  const chases = moves.map(({ threats }) => threats[0]);
  const joint = chases.some((chase) => chase.joint);
  if (chases.every(({ victim }) => victim.role === 'chariot')) {
    return { kinds, target: 'chariot', joint };
  }
  const unprotected = chases.every((chase) => chase.unprotected);
  return { kinds, ...(unprotected && { target: 'unprotected' }), joint };
}
