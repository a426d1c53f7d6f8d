// Reads a line that has a FEN or a link in it, with whatever stands around that: `name|FEN|moves`.
import { countMoves, type Part, type ProsePart, tagPart } from '../parts.ts';
import { findPosition } from './positions.ts';
import { partsIn } from './runs.ts';
import type { SourceLine } from './source-line.ts';

/** A position after one of these is quoted in a comment, or is the value of a PGN tag. */
const QUOTING = /[{;]|\/\*|[[【]\s*\w+\W+$/;
const POSITION_LABEL = /\[?(?:fen|link|链接)?[\s:：(]*$/i;
const AROUND_NAME = /^[\s|,"]+|[\s|,;:"：，；｜(]{1,9}$/g;
const MARKDOWN_LINK = /\[([^[\]]*)\]\($/;
const CELL_END = /[|\t,;]\s*"?$/;

export interface PositionLine {
  /** The game's name and its position. */
  head: Part[];
  /** In place of a position: the text of a whole game, from a link. */
  pgn?: string;
  /** The moves and words that follow. */
  rest: Part[];
  /** Whether the line cannot belong to the game above it, as a row of a list cannot. */
  isOwnGame: boolean;
}

/** Takes the game's name out of the parts after the position, if it is there. */
function takeName(after: Part[]): ProsePart[] {
  const [first, last] = [after.at(0), after.at(-1)];
  if (last?.kind === 'prose' && /[|\t,]/.test(last.before)) {
    after.pop();
    return [{ ...last, isHeading: true }];
  }
  if (first?.kind === 'prose') first.isHeading = true;
  return [];
}

export function readPositionLine({ text, folded, number }: SourceLine): PositionLine | undefined {
  const found = findPosition(folded);
  if (!found || QUOTING.test(folded.slice(0, found.start).replace(/;\s*$/, ''))) return undefined;
  const [left, right] = [text.slice(0, found.start), text.slice(found.end)];
  const before = partsIn(left.replace(POSITION_LABEL, ''), number);
  const after = partsIn(`${found.moves ?? ''} ${right.replace(/^\s*[;)]/, '')}`, number);
  const name: ProsePart[] =
    before.length > 0
      ? [
          {
            kind: 'prose',
            text: left.replace(MARKDOWN_LINK, '$1').replace(AROUND_NAME, ''),
            line: number,
            before: '',
            isHeading: true,
          },
        ]
      : takeName(after);
  if (found.pgn !== undefined) return { head: name, pgn: found.pgn, rest: after, isOwnGame: true };
  const position = tagPart('FEN', found.fen ?? '', number);
  const isOwnGame = before.length > 0 && CELL_END.test(folded.slice(0, found.start));
  if (countMoves(before) > 0) return { head: [position], rest: [...before, ...after], isOwnGame };
  return { head: [...name, position], rest: after, isOwnGame };
}
