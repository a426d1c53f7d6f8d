// The terms of the engine's `Activity`, as the trainer needs them.
import { FREE, KINDS, SIDE_TERMS, SLIDER_TERMS, TERMS } from '@xq/engine/internal';

/**
 * A slider's term is for two pieces on its line, and most pairs are rare. So each also has a share
 * in one term for its first piece and one for its second. Those lie where the other piece would be
 * a free cell, which it never is.
 */
export const SHARED_TERMS: readonly { term: number; near: number; far: number }[] = Array.from(
  { length: TERMS },
  (_, term) => {
    const own = term % SIDE_TERMS;
    const [first, second] = [Math.floor(own / KINDS) % KINDS, own % KINDS];
    const isPair = own < SLIDER_TERMS && first !== FREE && second !== FREE;
    const table = term - KINDS * first - second;
    return isPair ? [{ term, near: term - second + FREE, far: table + KINDS * FREE + second }] : [];
  },
).flat();
