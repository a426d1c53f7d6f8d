import type { PieceSet } from '../types.ts';
import { COMMON as C } from './common.generated.ts';
import { SIMPLIFIED as S } from './simplified.generated.ts';

const both = { horse: S.马, chariot: S.车, cannon: C.炮 };

/** Simplified characters, as in mainland books. */
export const simplified: PieceSet = {
  kind: 'characters',
  red: { ...both, king: S.帅, advisor: C.仕, elephant: C.相, pawn: C.兵 },
  black: { ...both, king: S.将, advisor: C.士, elephant: C.象, pawn: C.卒 },
  river: [C.楚, C.河, S.汉, C.界],
};
