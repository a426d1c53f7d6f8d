import { Game, type Side } from '@xq/rules';
import type { SearchRequest } from '../request.ts';

/** Reads what follows `position`. */
export function readPosition(words: readonly string[]): Game {
  const movesAt = words.includes('moves') ? words.indexOf('moves') : words.length;
  if (words[0] !== 'startpos' && words[0] !== 'fen') {
    throw new Error('position takes "startpos" or "fen FEN", and then "moves …"');
  }
  const game = new Game(words[0] === 'fen' ? words.slice(1, movesAt).join(' ') : undefined);
  for (const move of words.slice(movesAt + 1)) game.play(move);
  return game;
}

export interface Go {
  limits: Pick<SearchRequest, 'depth' | 'nodes' | 'timeMs' | 'mate' | 'clock' | 'searchMoves'>;
  /** Whether the answer must wait for `stop`. */
  infinite: boolean;
  ponder: boolean;
}

const FLAGS = ['infinite', 'ponder', 'draw'];
const FIELDS = [
  ...['depth', 'nodes', 'mate', 'movetime', 'wtime', 'btime', 'winc', 'binc', 'movestogo'],
  ...['time', 'increment', 'opptime', 'oppincrement', 'oppmovestogo'],
];
/** Kept back from `movetime` for the answer's way out. */
const ANSWER_MS = 2;
/** Reductions make a mate show later than its length, so `go mate` looks this much deeper. */
const MATE_SPARE_PLIES = 10;

/** Reads what follows `go`, in either protocol. UCCI's times are in units of `ucciUnitMs`. */
export function readGo(words: readonly string[], turn: Side, ucciUnitMs: number): Go {
  const fields: Record<string, number | undefined> = {};
  let searchMoves: string[] | undefined;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (FLAGS.includes(word)) continue;
    if (word === 'searchmoves') searchMoves = [];
    else if (FIELDS.includes(word)) {
      const value = words[++at];
      if (value === 'infinite') continue;
      if (!/^-?\d+(\.\d+)?$/.test(value ?? '')) throw new Error(`go ${word} needs a number`);
      // A clock that has run out may be sent as a negative time.
      fields[word] = Math.max(0, Number(value));
    } else if (searchMoves) searchMoves.push(word);
    else throw new Error(`go does not know "${word}"`);
  }

  const { depth, nodes, mate, movetime, movestogo, time, increment } = fields;
  const prefix = turn === 'red' ? 'w' : 'b';
  const remainingMs = time === undefined ? fields[`${prefix}time`] : time * ucciUnitMs;
  const incrementMs = increment === undefined ? fields[`${prefix}inc`] : increment * ucciUnitMs;
  const plies = depth ?? (mate === undefined ? undefined : 2 * mate + MATE_SPARE_PLIES);
  return {
    limits: {
      depth: plies === undefined ? undefined : Math.max(1, plies),
      nodes: nodes === undefined ? undefined : Math.max(1, nodes),
      timeMs: movetime === undefined ? undefined : Math.max(0, movetime - ANSWER_MS),
      mate: mate || undefined,
      clock:
        remainingMs === undefined
          ? undefined
          : { remainingMs, incrementMs, movesToGo: movestogo || undefined },
      searchMoves: searchMoves?.length ? searchMoves : undefined,
    },
    infinite: words.includes('infinite'),
    ponder: words.includes('ponder'),
  };
}
