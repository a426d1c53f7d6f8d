import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slowLegalMoves } from '../test/slow-rules.ts';
import {
  generateCaptures,
  generateMoves,
  generateQuiets,
  isLegalMove,
  MAX_MOVES,
  Position,
  parseMove,
} from './core/index.ts';
import { Game, makeFen, mirrorMove, parseFen, perft, START_FEN } from './index.ts';

/** Calls `check` at every position of some random games. One move in three is a check or capture, if it can be. */
function inRandomGames(runs: number, check: (game: Game, position: Position) => void) {
  const choices = fc.array(fc.nat(9999), { minLength: 150, maxLength: 150 });
  const property = fc.property(fc.noBias(choices), (picks) => {
    const game = new Game();
    const position = Position.fromFen(START_FEN);
    for (const pick of picks) {
      check(game, position);
      const all = game.legalMoves({ verbose: true });
      const sharp = all.filter((move) => move.check || move.captured);
      const moves = pick % 3 === 0 && sharp.length > 0 ? sharp : all;
      if (moves.length === 0) return;
      position.makeMove(parseMove(game.play(moves[pick % moves.length]).move));
    }
  });
  fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });
}

test('perft from the start', () => {
  expect([0, 1, 2, 3, 4].map((depth) => perft(START_FEN, depth))).toEqual([
    1, 44, 1920, 79_666, 3_290_240,
  ]);
});

test('the legal moves are those of the slow generator', () => {
  inRandomGames(30, (game) =>
    expect(game.legalMoves().sort()).toEqual(slowLegalMoves(game.pieces(), game.turn()).sort()),
  );
});

test('captures and quiet moves make up all moves, and no other integer is legal', () => {
  const buffer = new Uint16Array(MAX_MOVES);
  inRandomGames(2, (_, position) => {
    const list = (generate) => [...buffer.subarray(0, generate(position, buffer, 0))];
    const all = list(generateMoves).sort();
    expect([...list(generateCaptures), ...list(generateQuiets)].sort()).toEqual(all);
    const legal = [];
    for (let move = 0; move < 65_536; move++) if (isLegalMove(position, move)) legal.push(move);
    expect(legal.sort()).toEqual(all);
  });
});

test('undo restores everything', () => {
  inRandomGames(5, (game) => {
    const state = () =>
      JSON.stringify([
        game.fen(),
        game.history(),
        game.legalMoves(),
        game.inCheck(),
        game.outcome(),
      ]);
    const before = state();
    for (const move of game.legalMoves()) {
      game.play(move);
      game.outcome();
      expect(game.undo()?.move).toBe(move);
    }
    expect(state()).toBe(before);
  });
});

test('the incremental key equals a fresh one, and FEN round-trips', () => {
  inRandomGames(20, (game, position) => {
    const fresh = Position.fromFen(game.fen());
    expect([fresh.keyLow, fresh.keyHigh, fresh.inCheck()]).toEqual([
      position.keyLow,
      position.keyHigh,
      game.inCheck(),
    ]);
    expect([fresh.fen(), makeFen(parseFen(game.fen()))]).toEqual([game.fen(), game.fen()]);
  });
});

test('mirroring and swapping colours keep the moves', () => {
  inRandomGames(3, (game) => {
    expect(game.mirror().legalMoves().sort()).toEqual(game.legalMoves().map(mirrorMove).sort());
    expect(game.swapColors().legalMoves()).toHaveLength(game.legalMoves().length);
    expect(game.swapColors().swapColors().pieces()).toEqual(game.pieces());
  });
});
