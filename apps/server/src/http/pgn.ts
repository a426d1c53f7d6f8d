import { type GameResult, makeRecord, writeGame } from '@xq/notation';
import type { FinishedGame } from '@xq/protocol';

function resultOf({ winner, reason }: FinishedGame['result']): GameResult {
  if (winner) return winner === 'red' ? '1-0' : '0-1';
  return reason === 'aborted' || reason === 'abandonment' ? '*' : '1/2-1/2';
}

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
