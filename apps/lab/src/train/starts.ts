// Where self-play games begin. Each start is drawn from a master game, and then changed.
import { ENDING_ATTACKERS, materialOf, phaseOf } from '@xq/engine/internal';
import {
  Game,
  makeFen,
  opposite,
  type Piece,
  parseFen,
  type Role,
  type Setup,
  type Side,
  START_FEN,
  validateFen,
} from '@xq/rules';
import { Position, parseMove, SQUARES, squareName } from '@xq/rules/core';
import { pick, type Random, shuffle } from '../random.ts';

/** A master game's ICCS moves, with spaces between them. */
type Masters = readonly string[];

/** Which endings are played. */
export interface EndingMix {
  /** The share that come from a master game. The others have random attackers. */
  masterEndings: number;
  /** If there are any, every ending has one of these, such as `KRvKNN`. */
  materials?: readonly string[];
}

/** The default of `masterEndings`. */
export const MASTER_ENDINGS = 0.5;
/** From this phase down, self-play takes a game for an ending. */
export const ENDING_PHASE = 6;
/** Of the starts that are not endings. */
const IMBALANCE_SHARE = 0.24;

const WORTH: Record<Role, number> = {
  king: 0,
  advisor: 2,
  elephant: 2,
  horse: 4.5,
  chariot: 10,
  cannon: 5,
  pawn: 1.5,
};
/** The most by which the pieces taken from the two sides may differ. */
const IMBALANCE = 3.5;
/** The most by which an ending's attackers may differ: a chariot and a pawn. */
const ENDING_LEAD = 11.5;
const ATTACKERS: readonly Role[] = ['chariot', 'horse', 'cannon', 'pawn'];
const GUARDS: readonly Role[] = ['advisor', 'elephant'];
const SIDES: readonly Side[] = ['red', 'black'];
const ROLE_OF_LETTER: Record<string, Role> = {
  K: 'king',
  A: 'advisor',
  B: 'elephant',
  N: 'horse',
  R: 'chariot',
  C: 'cannon',
  P: 'pawn',
};
const POINTS = SQUARES.map(squareName);

function worthOf(roles: readonly Role[]): number {
  return roles.reduce((sum, role) => sum + WORTH[role], 0);
}

/** Every set of so many attackers that a side can have. */
function attackerSets(count: number): Role[][] {
  if (count === 0) return [[]];
  return attackerSets(count - 1).flatMap((set) =>
    ATTACKERS.slice(Math.max(0, ATTACKERS.indexOf(set[set.length - 1])))
      .filter((role) => role === 'pawn' || set.at(-2) !== role)
      .map((role) => [...set, role]),
  );
}

const ATTACKER_SETS = [0, 1, 2, 3].flatMap(attackerSets);

/** The stronger and the weaker side's attackers, in every ending that has at most so many in all. */
function endingsOfUpTo(most: number): Role[][][] {
  const pairs = ATTACKER_SETS.flatMap((own) => ATTACKER_SETS.map((other) => [own, other]));
  return pairs.filter(([stronger, weaker]) => {
    const lead = worthOf(stronger) - worthOf(weaker);
    return lead > 0 && lead <= ENDING_LEAD && stronger.length + weaker.length <= most;
  });
}

/** The smaller ones come up more often, since the larger ones turn into them. */
const ENDINGS = [ENDING_ATTACKERS - 1, ENDING_ATTACKERS].map(endingsOfUpTo);

/** The FEN of a master game after some share of its moves. */
function masterFen(masters: Masters, share: number, random: Random): string {
  const moves = pick(masters, random).split(' ');
  const position = Position.fromFen(START_FEN);
  for (const move of moves.slice(0, Math.floor(share * moves.length))) {
    position.makeMove(parseMove(move));
  }
  return position.fen();
}

/** Mostly early in the game. The random moves bring the positions that masters avoid. */
function opening(masters: Masters, random: Random): Setup {
  const game = new Game(masterFen(masters, random() ** 3, random));
  for (let extra = 1 + Math.floor(random() * 3); extra > 0 && !game.isGameOver(); extra--) {
    game.play(pick(game.legalMoves(), random));
  }
  return parseFen(game.fen());
}

/** Takes different pieces of about the same worth from the two sides. */
function imbalance(masters: Masters, random: Random): Setup | undefined {
  const setup = parseFen(masterFen(masters, random() ** 2, random));
  const taken: Record<Side, Role[]> = { red: [], black: [] };
  for (let count = 1 + Math.floor(random() * 6); count > 0; count--) {
    const [square, { side, role }] = pick([...setup.pieces], random);
    if (role === 'king' || taken[opposite(side)].includes(role)) continue;
    setup.pieces.delete(square);
    taken[side].push(role);
  }
  return Math.abs(worthOf(taken.red) - worthOf(taken.black)) <= IMBALANCE ? setup : undefined;
}

/** A late position of a master game, with the given attackers. Some stand where the master had them. */
function withAttackers(masters: Masters, attackers: Record<Side, Role[]>, random: Random): Setup {
  const setup = parseFen(masterFen(masters, 0.3 + 0.7 * random(), random));
  const wanted = structuredClone(attackers);
  const staying = pick([0, 1], random);
  for (const [square, { side, role }] of setup.pieces) {
    if (!ATTACKERS.includes(role)) continue;
    const at = wanted[side].indexOf(role);
    if (at >= 0 && staying) wanted[side].splice(at, 1);
    else setup.pieces.delete(square);
  }
  for (const side of SIDES) {
    for (const role of wanted[side]) placeAnywhere(setup, { side, role }, random);
  }
  return setup;
}

/** The attackers of any small ending, and some of the guards. */
function randomEnding(masters: Masters, random: Random): Setup {
  const [stronger, weaker] = pick(pick(ENDINGS, random), random);
  const [red, black] = shuffle([stronger, weaker], random);
  const setup = withAttackers(masters, { red, black }, random);
  const kept = { red: pick([0.2, 0.6, 1, 1], random), black: pick([0.2, 0.6, 1, 1], random) };
  for (const [square, { side, role }] of setup.pieces) {
    if (GUARDS.includes(role) && random() >= kept[side]) setup.pieces.delete(square);
  }
  return setup;
}

/** An ending that masters reached, less a piece or two. */
function masterEnding(masters: Masters, random: Random): Setup | undefined {
  const fen = masterFen(masters, 0.6 + 0.4 * random(), random);
  if (phaseOf(materialOf(Position.fromFen(fen).squares)) > ENDING_PHASE) return undefined;
  const setup = parseFen(fen);
  const taken = shuffle([...setup.pieces.keys()], random).slice(0, pick([0, 1, 2, 3], random));
  for (const square of taken) setup.pieces.delete(square);
  return setup;
}

function ending(masters: Masters, random: Random, mix: EndingMix): Setup | undefined {
  if (mix.materials) return endingOf(pick(mix.materials, random), masters, random);
  return (random() < mix.masterEndings ? masterEnding : randomEnding)(masters, random);
}

/** With just the pieces of a table's name, such as `KRvKAABB`. Guards stand as a master had them. */
function endingOf(material: string, masters: Masters, random: Random): Setup | undefined {
  const [red, black] = shuffle(material.split('v'), random).map((letters) =>
    [...letters].map((letter) => ROLE_OF_LETTER[letter]),
  );
  const wanted = { red, black };
  const attackersOf = (roles: Role[]): Role[] => roles.filter((role) => ATTACKERS.includes(role));
  const setup = withAttackers(
    masters,
    { red: attackersOf(red), black: attackersOf(black) },
    random,
  );
  for (const [square, { side, role }] of shuffle([...setup.pieces], random)) {
    const at = wanted[side].indexOf(role);
    if (at >= 0) wanted[side].splice(at, 1);
    else setup.pieces.delete(square);
  }
  return red.length + black.length === 0 ? setup : undefined;
}

/** A pawn is put from its own bank of the river to the last rank, which it seldom is in practice. */
function placeAnywhere({ pieces }: Setup, piece: Piece, random: Random): void {
  const ahead =
    piece.role === 'pawn'
      ? pick([3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 9], random)
      : Math.floor(random() * 10);
  const rank = piece.side === 'red' ? ahead : 9 - ahead;
  const free = POINTS.slice(9 * rank, 9 * rank + 9).filter(
    (point, file) => !pieces.has(point) && (piece.role !== 'pawn' || ahead >= 5 || file % 2 === 0),
  );
  if (free.length > 0) pieces.set(pick(free, random), piece);
}

const MAKERS = { opening, imbalance, ending };

type StartKind = keyof typeof MAKERS;

/** A valid position whose game is not over, with no plies on the move limit. */
function playableFen(setup: Setup | undefined): string | undefined {
  const fen = setup && makeFen({ ...setup, quietPlies: 0, moveNumber: 1 });
  return fen && validateFen(fen).ok && !new Game(fen).isGameOver() ? fen : undefined;
}

export function makeStart(
  kind: StartKind,
  masters: Masters,
  random: Random,
  mix: EndingMix = { masterEndings: MASTER_ENDINGS },
): string {
  for (;;) {
    const fen = playableFen(MAKERS[kind](masters, random, mix));
    if (fen) return fen;
  }
}

/** One try, which can fail, at a start with that material. */
export function tryStartOf(material: string, masters: Masters, random: Random): string | undefined {
  return playableFen(endingOf(material, masters, random));
}

export function pickStartKind(endingShare: number, random: Random): StartKind {
  if (random() < endingShare) return 'ending';
  return random() < IMBALANCE_SHARE ? 'imbalance' : 'opening';
}
