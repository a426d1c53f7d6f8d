import type { MoveKind, NamedMove } from './named-move.ts';
import { opposite, type Piece, type Side } from './pieces.ts';

/** Why a game ended. */
export type OutcomeReason =
  | 'checkmate'
  | 'stalemate'
  | 'perpetual-check'
  | 'perpetual-chase'
  | 'repetition'
  | 'move-limit'
  | 'insufficient-material';

/** A piece, and where it stands in the game's last position. */
export interface PlacedPiece extends Piece {
  readonly square: string;
}

/** A piece that was chased on every move, and the pieces that chased it. */
export interface Chase {
  victim: PlacedPiece;
  by: PlacedPiece[];
}

/** One side's forbidden play in a repetition. */
export interface Offence {
  side: Side;
  /** `repetition` is China's: play with mate threats in it, or a breach of the opening clause. */
  kind: 'perpetual-check' | 'perpetual-chase' | 'repetition';
  /** The first and last of the judged moves, both sides' counted; the game's first move is ply 1. */
  firstPly: number;
  lastPly: number;
  /** Empty for a perpetual check, and where there are `moves`. */
  chases: Chase[];
  /** Under `china` and `tiantian`: the side's judged moves, and what each threatened. */
  moves?: NamedMove[];
}

/** How a game ended. */
export interface Outcome {
  /** `null` for a draw. */
  winner: Side | null;
  reason: OutcomeReason;
  /** The forbidden play that decided a repetition: the loser's, or in a draw both sides'. */
  offences?: Offence[];
  /** The special clause that decided it, if one did. */
  clause?: Clause;
}

/**
 * Under `china`: Red must vary in the `opening`, and `nine-attacks` in a row count as a repetition.
 * Under `tiantian`: the `game-length` is limited, and a side with `no-permitted-move` loses.
 */
export type Clause = 'opening' | 'nine-attacks' | 'game-length' | 'no-permitted-move';

/** How a move would lose the game by repetition. */
export interface Forfeit {
  /** The opponent's move that completes the repetition; absent if the move itself does. */
  reply?: string;
  outcome: Outcome;
}

function title(side: Side): string {
  return side === 'red' ? 'Red' : 'Black';
}

function namePiece({ role, square }: PlacedPiece): string {
  return `the ${role} on ${square}`;
}

const DEEDS: Record<MoveKind, string> = {
  check: 'gave check',
  'mate-threat': 'threatened mate',
  chase: 'chased a piece',
  idle: 'repeated the position',
};

const CLAUSES: Record<Clause, string> = {
  opening: 'Up to move 25, Red must vary.',
  'nine-attacks': 'Nine attacks in a row count as a repetition.',
  'game-length': 'Draw: the game has lasted 400 plies.',
  'no-permitted-move': 'Every legal move is over a cap.',
};

function describeChase({ victim, by }: Chase): string {
  return `chased ${namePiece(victim)} with ${by.map(namePiece).join(' and ')}`;
}

function describeOffence({ side, firstPly, lastPly, chases, moves }: Offence): string {
  const deed = moves
    ? [...new Set(moves.map(({ kind }) => DEEDS[kind]))].join(' or ')
    : chases.map(describeChase).join(', and ') || DEEDS.check;
  return `${title(side)} ${deed} on every move from ply ${firstPly} to ply ${lastPly}.`;
}

function headline({ winner, reason, offences }: Outcome): string {
  if (winner) {
    const won = `${title(winner)} wins`;
    const loser = title(opposite(winner));
    if (reason === 'checkmate') return `${won} by checkmate.`;
    if (reason === 'stalemate') return `${won} by stalemate: ${loser} has no legal move.`;
    return `${won}: ${loser} loses by ${reason.replace('-', ' ')}.`;
  }
  if (reason === 'move-limit') return 'Draw: the limit of moves without a capture was reached.';
  if (reason === 'insufficient-material') return 'Draw: no chariot, horse, cannon or pawn is left.';
  return `Draw by repetition: ${offences ? 'both sides offended alike' : 'neither side offended'}.`;
}

/** An outcome in English sentences, with who offended and how. */
export function explainOutcome(outcome: Outcome): string {
  const { clause, offences = [] } = outcome;
  if (clause === 'game-length') return CLAUSES[clause];
  const deeds = clause === 'opening' ? [] : offences.map(describeOffence);
  return [headline(outcome), ...deeds, ...(clause ? [CLAUSES[clause]] : [])].join(' ');
}
