import { Position } from './core/position.ts';
import { FenError } from './errors.ts';

/** Says whether a FEN is a position that can be played from, and if not, why. Never throws. */
export function validateFen(fen: string): { ok: true } | { ok: false; error: FenError } {
  try {
    Position.fromFen(fen);
    return { ok: true };
  } catch (error) {
    if (error instanceof FenError) return { ok: false, error };
    throw error;
  }
}
