import type { PieceSet } from '../types.ts';
import { COMMON as C } from './common.generated.ts';
import { TRADITIONAL as T } from './traditional.generated.ts';

/** Traditional characters, different for the two sides on every piece. */
export const traditional: PieceSet = {
  kind: 'characters',
  red: {
    king: T.帥,
    advisor: C.仕,
    elephant: C.相,
    horse: T.傌,
    chariot: T.俥,
    cannon: C.炮,
    pawn: C.兵,
  },
  black: {
    king: T.將,
    advisor: C.士,
    elephant: C.象,
    horse: T.馬,
    chariot: T.車,
    cannon: T.砲,
    pawn: C.卒,
  },
  river: [C.楚, C.河, T.漢, C.界],
};
