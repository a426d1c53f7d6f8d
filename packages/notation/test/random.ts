import { Game, makeFen, type Piece, type Role, type Side, START_FEN, validateFen } from '@xq/rules';
import type { GameRecord, RecordedMove } from '../src/index.ts';

export type Random = (below: number) => number;

/** A seeded source of whole numbers. */
export function seeded(seed: number): Random {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random(items.length)];
}

const HOMES: Partial<Record<Role, string[]>> = {
  king: ['d0', 'e0', 'f0', 'd1', 'e1', 'f1', 'd2', 'e2', 'f2'],
  advisor: ['d0', 'f0', 'e1', 'd2', 'f2'],
  elephant: ['c0', 'g0', 'a2', 'e2', 'i2', 'c4', 'g4'],
};
const ARMY: [Role, number][] = [
  ['advisor', 2],
  ['elephant', 2],
  ['horse', 2],
  ['chariot', 2],
  ['cannon', 2],
  ['pawn', 5],
  ['king', 1],
];

/** A valid position. Each side keeps to few files, so that like pieces often share one. */
export function randomFen(random: Random): string {
  for (;;) {
    const pieces = new Map<string, Piece>();
    for (const side of ['red', 'black'] as Side[]) {
      const files = Array.from({ length: 1 + random(4) }, () => pick(random, [...'abcdefghi']));
      for (const [role, most] of ARMY) {
        const count = role === 'king' || role === 'pawn' ? most : random(most + 1);
        for (let placed = 0; placed < count; placed++) {
          const rank = role === 'pawn' ? 5 + random(5) : random(10);
          const [file, ahead] = pick(random, HOMES[role] ?? [pick(random, files) + rank]);
          pieces.set(file + (side === 'red' ? ahead : 9 - Number(ahead)), { side, role });
        }
      }
    }
    const turn = pick<Side>(random, ['red', 'black']);
    const fen = makeFen({ pieces, turn, quietPlies: 0, moveNumber: 1 + random(40) });
    if (validateFen(fen).ok && new Game(fen).legalMoves().length > 0) return fen;
  }
}

const AWKWARD = [...'{}()[]"\\;%|<>&\r\n\t 　｝”：*$!0一馬𠀀é😀\u0000\ud800'];
const PHRASES = [
  '&#125;',
  '&amp;',
  '1-0',
  '[Event "x"]',
  '\n[Game "y"]\n',
  '[/DhtmlXQ_x]',
  '||',
  '"] [A "',
  '炮二平五',
];

/** Text made of what formats reserve. It is trimmed, as every writer trims a text. */
export function awkwardText(random: Random): string {
  return (
    Array.from({ length: 1 + random(6) }, () => pick(random, random(4) ? AWKWARD : PHRASES))
      .join('')
      .trim() || '0'
  );
}

function randomLine(random: Random, game: Game, nesting: number): RecordedMove[] {
  const line: RecordedMove[] = [];
  for (
    let left = random(8) + Math.sign(nesting);
    left > 0 && game.legalMoves().length > 0;
    left--
  ) {
    const entry: RecordedMove = { move: pick(random, game.legalMoves()) };
    if (random(3) === 0) entry.comment = awkwardText(random);
    if (nesting < 3 && random(4) === 0) {
      entry.variations = Array.from({ length: 1 + random(2) }, () =>
        randomLine(random, game, nesting + 1),
      );
    }
    if (nesting > 0 && line.length === 0) delete entry.variations;
    game.play(entry.move);
    line.push(entry);
  }
  for (const _ of line) game.undo();
  return line;
}

/** A tree with comments and tags, which every format can hold. */
export function randomRecord(random: Random): GameRecord {
  const fen = random(2) ? START_FEN : randomFen(random).replace(/\d+$/, '1');
  return {
    fen,
    tags: { Event: awkwardText(random).slice(0, 6).trim(), Red: '许银川' },
    ...(random(2) && { comment: awkwardText(random) }),
    moves: randomLine(random, new Game(fen), 0),
    result: pick(random, ['1-0', '0-1', '1/2-1/2', '*']),
  };
}
