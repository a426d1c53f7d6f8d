import { useState } from 'preact/hooks';

/** The ply that is being looked at. Any change to the game brings the view back to its end. */
export function useBrowsing(moves: readonly string[]): [ply: number, show: (ply: number) => void] {
  const line = moves.join();
  const [browsed, setBrowsed] = useState<{ line: string; ply: number }>();
  if (browsed && browsed.line !== line) setBrowsed(undefined);
  return [browsed?.line === line ? browsed.ply : moves.length, (ply) => setBrowsed({ line, ply })];
}
