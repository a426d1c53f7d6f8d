// A repetition move by move, for `xq judge`.
import { formatMove, formatMoves, type Notation } from '@xq/notation/moves';
import {
  type Game,
  type NamedMove,
  type Outcome,
  opposite,
  type RuleSetName,
  type Side,
} from '@xq/rules';
import { CHINESE_KINDS, chinesePattern, type RepetitionReport } from '@xq/rules/explain';

const TITLES: Record<RuleSetName, string> = {
  standard: 'World Xiangqi Rules, 60 moves',
  tournament: 'World Xiangqi Rules, 50 moves',
  simple: 'World Xiangqi Rules, pawns may be chased',
  china: "China's rules (CXA 2020), rebuilt without the book",
  tiantian: 'an imitation of 天天象棋',
};

const SIDE_NAMES: Record<Side, string> = { red: 'Red', black: 'Black' };

export function describeWarning({ winner, clause }: Outcome): string {
  const why = clause === 'opening' ? ', since it is still the opening' : '';
  return `${SIDE_NAMES[opposite(winner ?? 'red')]} must vary${why}, and loses by carrying on.`;
}

function describeVerdict({ outcome, refusal, ply }: RepetitionReport): string {
  if (refusal)
    return `${SIDE_NAMES[refusal.side]} must vary: ply ${ply} is refused, since ${refusal.error.reason}.`;
  if (outcome?.winner)
    return `${SIDE_NAMES[opposite(outcome.winner)]} must vary, or loses at ply ${ply}.`;
  return ply
    ? `Nobody must vary: a draw at ply ${ply}.`
    : 'Nobody must vary: a draw at the move limit.';
}

/** `fen` is the position after the move. */
function describeThreat(
  { side, kind, threats: [threat] }: NamedMove,
  fen: string,
  notation: Notation,
): string {
  if (kind === 'check' || kind === 'idle') return kind;
  const { victim, line, joint, unprotected } = threat;
  const movingAgain = `${fen.split(' ')[0]} ${side === 'red' ? 'w' : 'b'}`;
  const how = formatMoves(movingAgain, line, notation).join(' ');
  if (kind === 'mate-threat') return `mate threat: ${how}`;
  const piece = `${unprotected ? 'unprotected ' : ''}${victim.role} on ${victim.square}`;
  return `${joint ? 'joint ' : ''}chase of the ${piece}: ${how}`;
}

function describeMoves(played: Game, moves: readonly NamedMove[], notation: Notation): string[] {
  const game = played.clone();
  while (game.ply() >= moves[0].ply) game.undo();
  return moves.map((named) => {
    const text = formatMove(game.fen(), named.move, notation);
    game.play(named.move, { ignoreCaps: true });
    const name = `${CHINESE_KINDS[named.kind]} ${describeThreat(named, game.fen(), notation)}`;
    return `${String(named.ply).padStart(5)}  ${SIDE_NAMES[named.side].padEnd(5)}  ${text}  ${name}`;
  });
}

/** Rule sets that say the same share one paragraph. */
export function describeRepetition(
  game: Game,
  reports: readonly { rules: RuleSetName; report: RepetitionReport }[],
  notation: Notation,
): string {
  const headings = new Map<string, string[]>();
  for (const { rules, report } of reports) {
    const { red, black } = report.patterns;
    const summary = `  Red ${chinesePattern(red)}, Black ${chinesePattern(black)}. ${describeVerdict(report)}`;
    const body = [...describeMoves(game, report.moves, notation), summary].join('\n');
    headings.set(body, [...(headings.get(body) ?? []), `${rules}: ${TITLES[rules]}`]);
  }
  return [...headings].map(([body, names]) => [...names, body].join('\n')).join('\n\n');
}

export function repetitionJson(
  rules: RuleSetName,
  { refusal, ...report }: RepetitionReport,
): object {
  const { red, black } = report.patterns;
  const terms = { red: chinesePattern(red), black: chinesePattern(black) };
  if (!refusal) return { rules, ...report, terms };
  const { input: move, code, cap, reason } = refusal.error;
  return { rules, ...report, terms, refusal: { side: refusal.side, move, code, cap, reason } };
}
