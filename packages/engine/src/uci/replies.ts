import type { SearchResult } from '../request.ts';
import type { Score } from '../score.ts';

/** UCCI has no word for a mate, and by custom counts down from this score by ply. */
const UCCI_MATE = 30_000;

function scoreText({ cp, mate }: Score, isUcci: boolean): string {
  if (mate === undefined) return isUcci ? String(cp) : `cp ${cp}`;
  if (!isUcci) return `mate ${mate}`;
  return String(mate > 0 ? UCCI_MATE - 2 * mate + 1 : -UCCI_MATE - 2 * mate);
}

export function infoLines(
  { lines, depth, nodes, timeMs }: SearchResult,
  isUcci: boolean,
): string[] {
  const speed = Math.round((nodes * 1000) / Math.max(1, timeMs));
  const work = `nodes ${nodes} nps ${speed} time ${timeMs}`;
  return lines.map(({ pv, score }, index) => {
    const rank = isUcci ? '' : ` multipv ${index + 1}`;
    return `info depth ${depth}${rank} score ${scoreText(score, isUcci)} ${work} pv ${pv.join(' ')}`;
  });
}

export function bestMoveLine(result: SearchResult | undefined, isUcci: boolean): string {
  if (!result?.move) return isUcci ? 'nobestmove' : 'bestmove (none)';
  const [first, reply] = result.lines[0]?.pv ?? [];
  return `bestmove ${result.move}${first === result.move && reply ? ` ponder ${reply}` : ''}`;
}
