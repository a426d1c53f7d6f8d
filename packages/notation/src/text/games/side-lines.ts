// Books set a variation in the midst of the game, under words such as 另一种走法：. It is known by
// its move number, which goes back.
import { fold } from '../../moves/fold.ts';
import { HYPOTHETICAL } from '../lines/words.ts';
import { countMoves, type Line, numberOf, topLevel } from '../parts.ts';

const GAME_RESUMES = /^(?:[实實][战戰]|[续續]|(?:in |back to )?the game\b|thực chiến)/i;

function wordsOf({ kind, parts }: Line): string {
  return kind === 'text' ? fold(parts.map(({ text }) => text).join('')).trim() : '';
}

function heading({ parts: [{ line }] }: Line, label: 0 | undefined): Line {
  return {
    kind: 'branch',
    parts: [{ kind: 'branch', text: '', line, label, parent: 0, round: undefined }],
  };
}

/** A game's body, with a heading before each such variation and before the return to the game. */
export function withSideLineHeadings(body: readonly Line[]): readonly Line[] {
  if (!body.some(({ kind }) => kind === 'text') || body.some(({ kind }) => kind === 'branch'))
    return body;
  const lines: Line[] = [];
  /** The main line's first round that is not complete. */
  let openRound = 0;
  let isInSideLine = false;
  for (const [at, line] of body.entries()) {
    const words = wordsOf(line);
    const next = numberOf(
      body.slice(at + 1, at + 3).find(({ kind }) => kind === 'moves')?.parts[0],
    );
    if (words.endsWith(':') && HYPOTHETICAL.test(words) && next !== undefined && next < openRound) {
      lines.push(heading(line, undefined));
      isInSideLine = true;
    } else if (isInSideLine && GAME_RESUMES.test(words)) {
      lines.push(heading(line, 0));
      isInSideLine = false;
    }
    lines.push(line);
    const parts = line.kind === 'moves' ? topLevel(line.parts) : [];
    const last = parts.findLastIndex(({ kind }) => kind === 'number');
    if (last < 0 || isInSideLine) continue;
    const round = parts.slice(last);
    const plies = countMoves(round) + (round[1]?.kind === 'gap' ? 1 : 0);
    openRound = (numberOf(round[0]) ?? 0) + (plies < 2 ? 0 : 1);
  }
  return lines;
}
