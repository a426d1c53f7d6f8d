import { aligned } from '../../core/attacks.ts';
import { CANNON, EMPTY, fromOf, HORSE, moveOf, OFF_BOARD, roleOf, toOf } from '../../core/board.ts';
import { attackersOf, piecesOf } from '../piece-lists.ts';
import { GainSearch, isExempt, MATE } from './gain-search.ts';
import { MateSearch } from './mate-search.ts';
import { ThreatBoard } from './threat-board.ts';

/** A way to win material (得子). Pieces are ids. */
export interface Gain {
  attacker: number;
  victim: number;
  amount: number;
  /** Both sides' moves. */
  line: readonly number[];
  /** Whether it opens with a check that captures nothing. */
  opensWithCheck: boolean;
}

const MATE_NODES = 15_000;
const COUNTER_MATE_NODES = 3000;

/** Every finder shares it, so each method first sets it up. */
export const board = new ThreatBoard();
const gains = new GainSearch(board);
const mates = new MateSearch(board);

/** What one side threatens in one position, if it were that side's move. */
export class ThreatFinder {
  private readonly squares: Uint8Array;
  private readonly side: number;
  private readonly frozen: readonly number[];
  private knownHanging: Uint8Array | undefined;
  private knownOffers: number[] | undefined;

  /** Takes the pieces' squares by id, and the ids of any that are frozen. */
  constructor(squares: Uint8Array, side: number, frozen: readonly number[] = []) {
    this.squares = squares;
    this.side = side;
    this.frozen = frozen;
  }

  /** The same position, for the other side. */
  opponent(): ThreatFinder {
    const other = new ThreatFinder(this.squares, this.side ^ 1, this.frozen);
    other.knownHanging = this.knownHanging;
    return other;
  }

  /** A mate by unbroken checks. It may not take a piece that could exchange itself first. */
  mate(opensWith?: (move: number) => boolean): number[] | undefined {
    const barred = this.offers().map((move) => moveOf(toOf(move), fromOf(move)));
    this.setUp(this.side);
    return mates.find({ nodes: MATE_NODES, opensWith, barred });
  }

  /** Every capture that wins material, and the best of the checks that do. */
  gains(): Gain[] {
    this.setUp(this.side);
    const found = board.list(true).flatMap((move) => this.soundGain(move) ?? []);
    const byCheck = this.bestCheck((move, floor) => this.soundGain(move, floor));
    return byCheck ? [...found, byCheck] : found;
  }

  /** Whether a piece, of either side, can be won by a capture. */
  isHanging(piece: number): boolean {
    return this.hanging()[piece] !== EMPTY;
  }

  /** Whether a piece takes part in a gain, if only as the cannon's screen. */
  uses(gain: Gain, piece: number): boolean {
    const [move] = gain.line;
    const [from, to, square] = [fromOf(move), toOf(move), this.squares[piece]];
    const isBetween =
      (square - from) * (square - to) < 0 && aligned(square, from) && aligned(square, to);
    if (piece === gain.attacker || (roleOf(gain.attacker) === CANNON && isBetween)) return true;
    return this.freezing([piece]).soundGain(move)?.victim !== gain.victim;
  }

  /** Whether the attacker could not win the victim without its side's other attacking pieces. */
  isJoint(gain: Gain): boolean {
    this.setUp(this.side);
    const others = piecesOf(board, this.side).filter(
      (piece) => roleOf(piece) >= HORSE && piece !== gain.attacker,
    );
    return !this.freezing(others).stillWins(gain);
  }

  /** Whether no defender bears on the victim, not even a pinned one, or it is won without loss. */
  isUnprotected({ victim, amount, line }: Gain): boolean {
    this.setUp(this.side);
    if (attackersOf(board, this.side ^ 1, this.squares[victim]).length === 0) return true;
    return (
      amount >= board.values[victim] ||
      (board.victimOf(line[0]) === victim && gains.exchange(line[0]) >= board.values[victim])
    );
  }

  private setUp(side: number): void {
    gains.hanging = this.hanging();
    board.setUp(this.squares, side, this.frozen);
  }

  private freezing(pieces: readonly number[]): ThreatFinder {
    return new ThreatFinder(this.squares, this.side, [...this.frozen, ...pieces]);
  }

  /** By id: the square of each piece that can be won by a capture, for either side. */
  private hanging(): Uint8Array {
    if (this.knownHanging) return this.knownHanging;
    const seeming = new Uint8Array(OFF_BOARD);
    const real = new Uint8Array(OFF_BOARD);
    const captures = [0, 1].map((side) => {
      board.setUp(this.squares, side, this.frozen);
      const winning = board.list(true).filter((move) => gains.exchange(move) > 0);
      for (const move of winning) seeming[board.victimOf(move)] = toOf(move);
      return winning;
    });
    gains.hanging = seeming;
    for (const [side, winning] of captures.entries()) {
      if (winning.length > 0) board.setUp(this.squares, side, this.frozen);
      for (const move of winning) {
        if (gains.withstandsChecks(move, -1)) real[board.victimOf(move)] = toOf(move);
      }
    }
    this.knownHanging = real;
    return real;
  }

  /** The opponent's captures of a piece by one of its own kind that lose nothing (兑). */
  private offers(): number[] {
    if (this.knownOffers) return this.knownOffers;
    this.setUp(this.side ^ 1);
    this.knownOffers = board
      .list(true)
      .filter((move) => roleOf(board.board[fromOf(move)]) === roleOf(board.victimOf(move)))
      .filter((move) => gains.withstandsChecks(move, -1) && !this.runsIntoMate([move]));
    return this.knownOffers;
  }

  /** The quiet check that wins the most. */
  private bestCheck(gainOf: (move: number, floor: number) => Gain | undefined): Gain | undefined {
    this.setUp(this.side);
    const checks = board.list(false).filter((move) => {
      if (board.victimOf(move) !== EMPTY || !board.mayCheck(move)) return false;
      const cell = board.play(move);
      const isCheck = board.inCheck();
      board.undo(move, cell);
      return isCheck;
    });
    let best: Gain | undefined;
    for (const move of checks) best = gainOf(move, best?.amount ?? 0) ?? best;
    return best;
  }

  /** What a move wins against captures and evasions, if that is more than `least`. */
  private plainGain(move: number, least: number = 0): Gain | undefined {
    this.setUp(this.side);
    const attacker = board.board[fromOf(move)];
    const opensWithCheck = board.victimOf(move) === EMPTY;
    const cell = board.play(move);
    const opens = opensWithCheck ? board.inCheck() : !isExempt(board, move);
    board.undo(move, cell);
    if (!opens) return undefined;
    const floor = opensWithCheck ? least : this.floorOf(move);
    const amount = gains.gain(move, floor);
    // A forced mate wins no material.
    if (amount <= floor || amount >= MATE) return undefined;
    const { line } = gains;
    return { attacker, victim: victimOf(line), amount, line, opensWithCheck };
  }

  /** Ending even is enough if the capture cannot be answered on its own point (article 26.5). */
  private floorOf(capture: number): number {
    return gains.exchange(capture) > 0 ? -1 : 0;
  }

  /** A gain that no counter-attack refutes, and that the victim cannot forestall by an exchange. */
  private soundGain(move: number, least?: number): Gain | undefined {
    const gain = this.plainGain(move, least);
    if (!gain || this.runsIntoMate(gain.line)) return undefined;
    if (!gain.opensWithCheck && !this.withstandsChecks(move)) return undefined;
    const isForestalled = this.offers().some((offer) => {
      if (fromOf(offer) !== this.squares[gain.victim] && fromOf(offer) !== toOf(move)) return false;
      const offered = this.squares.indexOf(toOf(offer));
      return offered === gain.attacker || !this.freezing([offered]).stillWins(gain);
    });
    return isForestalled ? undefined : gain;
  }

  private stillWins({ line: [move], victim }: Gain): boolean {
    board.setUp(this.squares, this.side, this.frozen);
    if (board.victimOf(move) === victim && gains.exchange(move) > 0) return true;
    return this.plainGain(move)?.victim === victim;
  }

  /** Checks that would have won a piece anyway are no defence. */
  private withstandsChecks(move: number): boolean {
    const floor = this.floorOf(move);
    if (gains.withstandsChecks(move, floor)) return true;
    const opponent = this.opponent();
    const standing = opponent.bestCheck((check, least) => opponent.plainGain(check, least));
    if (!standing) return false;
    this.setUp(this.side);
    gains.hanging = gains.hanging.slice();
    gains.hanging[standing.victim] = this.squares[standing.victim];
    return gains.withstandsChecks(move, floor);
  }

  /** Whether the other side can mate by checks after a line's first move, or its mover's last. */
  private runsIntoMate(line: readonly number[]): boolean {
    const cells = line.map((move) => board.play(move));
    let isMated = false;
    for (let ply = line.length - 1; ply >= 0; ply--) {
      const isTested = ply === 0 || (ply % 2 === 0 && ply >= line.length - 2);
      if (isTested && !board.inCheck()) isMated ||= !!mates.find({ nodes: COUNTER_MATE_NODES });
      board.undo(line[ply], cells[ply]);
    }
    return isMated;
  }
}

/** The piece that a winning line wins: the first one taken on the point where it gains the most. */
function victimOf(line: readonly number[]): number {
  const points = new Map<number, { victim: number; balance: number }>();
  const cells = line.map((move, ply) => {
    const taken = board.victimOf(move);
    const point = points.get(toOf(move)) ?? { victim: EMPTY, balance: 0 };
    if (ply % 2 === 0) point.victim ||= taken;
    point.balance += (ply % 2 === 0 ? 1 : -1) * board.values[taken];
    points.set(toOf(move), point);
    return board.play(move);
  });
  for (let ply = line.length - 1; ply >= 0; ply--) board.undo(line[ply], cells[ply]);
  const won = [...points.values()].filter(({ victim }) => victim !== EMPTY);
  return won.sort((a, b) => b.balance - a.balance)[0]?.victim ?? EMPTY;
}
