/**
 * A repetition move by move, under one rule set or under all of them. For `china`, also import
 * `@xq/rules/china`.
 * @module
 */
import type { MoveError } from './errors.ts';
import { Game } from './game.ts';
import { type MoveKind, type NamedMove, type Pattern, patternOf } from './named-move.ts';
import type { Outcome } from './outcome.ts';
import type { Side } from './pieces.ts';
import { type RuleSet, type RuleSetName, ruleBookOf } from './rule-set.ts';

/** What one rule set makes of a repetition, if neither side varies. */
export interface RepetitionReport {
  /** One loop, or all of the judged moves if the loops differ. */
  moves: NamedMove[];
  patterns: Record<Side, Pattern>;
  /** How the game ends. Absent if a move is refused first. */
  outcome?: Outcome;
  /** The first move over a cap, which is its error's `input`. */
  refusal?: { side: Side; error: MoveError };
  /** The ply that ends the game or is refused. Absent if only the move limit would end it. */
  ply?: number;
}

type Verdict = Pick<RepetitionReport, 'outcome' | 'refusal' | 'ply'>;

/** By then every cap is passed, and every position has had its fifth occurrence. */
const FURTHER_PLIES = 40;
const FURTHER_LOOPS = 4;

function refusalOf(game: Game, move: string): Verdict | undefined {
  const error = game.whyIllegal(move);
  return error && { refusal: { side: game.turn(), error }, ply: game.ply() + 1 };
}

/** Repeats a loop until the rules put an end to it. */
function carryOn(game: Game, loop: readonly string[]): Verdict {
  for (let ply = 0; ply < FURTHER_PLIES + FURTHER_LOOPS * loop.length; ply++) {
    const outcome = game.outcome();
    if (outcome && outcome.reason !== 'move-limit') return { outcome, ply: game.ply() };
    const move = loop[ply % loop.length];
    const refused = refusalOf(game, move);
    if (refused) return refused;
    game.play(move);
  }
  return { outcome: { winner: null, reason: 'move-limit' } };
}

/** How many of the last moves explain the ruling: one loop, unless earlier ones differ and count. */
function countTellingMoves(game: Game, loopLength: number): number {
  const outcome = game.outcome();
  if (!outcome) return loopLength;
  const firstPly = outcome.offences?.[0].firstPly;
  const judged = game
    .history()
    .slice(firstPly ? firstPly - 1 : (game.earlierOccurrences().at(-2) ?? -loopLength));
  const isRegular = judged.every((move, at) => at < loopLength || move === judged[at - loopLength]);
  return isRegular ? loopLength : judged.length;
}

/** Whether all of a side's moves threaten one piece, wherever it has fled to. */
function chasesOnePiece(moves: readonly NamedMove[], side: Side): boolean {
  let victims: string[] | undefined;
  for (const { side: mover, move, threats } of moves) {
    const threatened = threats.map(({ victim }) => victim.square);
    if (mover === side) victims = (victims ?? threatened).filter((at) => threatened.includes(at));
    else victims = victims?.map((at) => (at === move.slice(0, 2) ? move.slice(2) : at));
  }
  return Boolean(victims?.length);
}

/**
 * Puts the repetition that leads to a game's current position to a rule set, its own by default.
 * `undefined` if the position has not stood before.
 */
export function explainRepetition(
  game: Game,
  rules: RuleSet | RuleSetName = game.rules,
): RepetitionReport | undefined {
  const occurrences = game.earlierOccurrences();
  if (occurrences.length === 0) return undefined;
  const history = game.history();
  const loop = history.slice(occurrences.at(-1));
  const judged = new Game(game.startFen, { rules });
  let refused: Verdict | undefined;
  for (const move of history) {
    if (judged.ply() >= occurrences[0]) refused ??= refusalOf(judged, move);
    judged.play(move, { ignoreCaps: true });
  }
  const moves = judged.nameMoves(countTellingMoves(judged, loop.length));
  const patternBy = (side: Side): Pattern => {
    const pattern = patternOf(moves.filter((move) => move.side === side));
    const needsOneVictim = pattern.kinds.join() === 'chase' && ruleBookOf(judged.rules) !== 'cxa';
    return needsOneVictim && !chasesOnePiece(moves, side)
      ? { kinds: pattern.kinds, scattered: true }
      : pattern;
  };
  const patterns = { red: patternBy('red'), black: patternBy('black') };
  return { moves, patterns, ...(refused ?? carryOn(judged, loop)) };
}

/** What players call each kind of move, in simplified Chinese. */
export const CHINESE_KINDS: Readonly<Record<MoveKind, string>> = Object.freeze({
  check: '将',
  'mate-threat': '杀',
  chase: '捉',
  idle: '闲',
});

/** What players call a pattern, in simplified Chinese: 长将, 一将一杀, 二捉一闲, 长捉无根子. */
export function chinesePattern({ kinds, target, joint, scattered }: Pattern): string {
  if (scattered) return '分捉多子';
  if (kinds.join() === 'idle') return '闲着';
  if (kinds.length === 1) {
    const victim = target ? { chariot: '车', unprotected: '无根子' }[target] : '';
    return `${joint ? '联合' : ''}长${CHINESE_KINDS[kinds[0]]}${victim}`;
  }
  return [...new Set(kinds)]
    .map((kind) => {
      const count = kinds.filter((each) => each === kind).length;
      return ('一二三四五六七八九'[count - 1] ?? '多') + CHINESE_KINDS[kind];
    })
    .join('');
}
