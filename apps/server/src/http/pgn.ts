import { makeRecord, resultOf, writeGame } from '@xq/notation';
import type { FinishedGame } from '@xq/protocol';

export function pgnOf({
  red,
  black,
  fen,
  moves,
  result,
  clock,
  rules,
  startedAt,
}: FinishedGame): string {
  const tags = {
    Event: 'Online game',
    Date: new Date(startedAt).toISOString().slice(0, 10).replaceAll('-', '.'),
    Red: red,
    Black: black,
    TimeControl: clock ? `${clock.baseMs / 1000}+${clock.incrementMs / 1000}` : '-',
    Termination: result.reason,
    Rules: rules,
  };
  return writeGame(makeRecord({ fen, moves, tags, result: resultOf(result) }), 'pgn').data;
}
