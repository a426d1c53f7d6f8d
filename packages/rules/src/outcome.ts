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
  kind: 'perpetual-check' | 'perpetual-chase';
  /** The first and last of the judged moves, both sides' counted; the game's first move is ply 1. */
  firstPly: number;
  lastPly: number;
  /** Empty for a perpetual check. */
  chases: Chase[];
}

/** How a game ended. */
export interface Outcome {
  /** `null` for a draw. */
  winner: Side | null;
  reason: OutcomeReason;
  /** The forbidden play that decided a repetition: the loser's, or in a draw both sides'. */
  offences?: Offence[];
}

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

function describeOffence({ side, kind, firstPly, lastPly, chases }: Offence): string {
  const deed =
    kind === 'perpetual-check'
      ? 'gave check'
      : chases
          .map(
            ({ victim, by }) =>
              `chased ${namePiece(victim)} with ${by.map(namePiece).join(' and ')}`,
          )
          .join(', and ');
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
  return [headline(outcome), ...(outcome.offences ?? []).map(describeOffence)].join(' ');
}
