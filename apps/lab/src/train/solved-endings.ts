// Endgame tables in self-play: which ones are built, and how a game goes on once they cover it.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Game, parseFen } from '@xq/rules';
import { parseMove } from '@xq/rules/core';
import { type Answer, Tablebase, tablesNeeded } from '@xq/tablebase';
import { replaceFile } from '../files.ts';
import { pick, type Random } from '../random.ts';
import type { SelfPlayGame } from './game-file.ts';

const GUARDS = ['', 'A', 'B', 'AA', 'AB', 'BB', 'AAB', 'ABB', 'AABB'];
const ATTACKERS = [...'RNCP'];
/** The plies of one game say much the same, so more games are better than longer ones. */
const SOLVED_PLIES = 16;
/** A win scores less the longer it takes, so that the network learns which way is forward. */
const WIN = { most: 1500, perPly: 12, least: 700 };

/** Every material with one or two attackers in all, whose table has at most so many positions. */
export function smallMaterials(mostPositions: number): string[] {
  const attackers = ATTACKERS.flatMap((first, at) => [
    [first, ''],
    ...ATTACKERS.slice(at).flatMap((second) => [
      [first + second, ''],
      [first, second],
    ]),
  ]);
  const tables = attackers.flatMap(([red, black]) =>
    GUARDS.flatMap((own) =>
      GUARDS.flatMap((other) => tablesNeeded(`K${red}${own}vK${black}${other}`)),
    ),
  );
  const small = tables.filter(({ positions }) => positions <= mostPositions);
  return [...new Set(small.map(({ material }) => material))];
}

/** Builds those that the folder lacks, and gives all their files. */
export async function buildTables(folder: string, mostPositions: number): Promise<Uint8Array[]> {
  mkdirSync(folder, { recursive: true });
  const pathOf = (material: string): string => join(folder, `${material}.xqtb`);
  const store = {
    read: (material: string) =>
      existsSync(pathOf(material)) ? readFileSync(pathOf(material)) : undefined,
    write: (material: string, file: Uint8Array) => replaceFile(pathOf(material), file),
  };
  const tablebase = new Tablebase();
  for (const material of smallMaterials(mostPositions)) await tablebase.build(material, { store });
  return tablebase.materials.map((material) => readFileSync(pathOf(material)));
}

function scoreOf({ result, plies = Infinity }: Answer): number {
  if (result === 'draw') return 0;
  return (result === 'win' ? 1 : -1) * Math.max(WIN.least, WIN.most - WIN.perPly * plies);
}

/**
 * Plays on from a position of the tables, with their scores and result. The moves keep the result but
 * are otherwise random, and avoid captures, which would only lead to ever simpler endings.
 */
export function playSolved(
  tablebase: Tablebase,
  game: Game,
  random: Random,
): Pick<SelfPlayGame, 'moves' | 'scores' | 'result'> {
  const first = tablebase.probe(game.fen());
  const forMover = first && { win: 1, draw: 0.5, loss: 0 }[first.result];
  const isKnown = forMover !== undefined && !first?.tooLong;
  const result = isKnown ? (game.turn() === 'red' ? forMover : 1 - forMover) : undefined;
  const moves: number[] = [];
  const scores: number[] = [];
  while (moves.length < SOLVED_PLIES && !game.isGameOver()) {
    const answers = tablebase.probeMoves(game.fen());
    if (!answers) break;
    const [best] = answers;
    const { pieces } = parseFen(game.fen());
    const quiet = answers.filter(
      (answer) => answer.result === best.result && !pieces.has(answer.move.slice(2)),
    );
    const { move } = best.result === 'loss' || quiet.length === 0 ? best : pick(quiet, random);
    moves.push(parseMove(move));
    scores.push(scoreOf(best));
    game.play(move);
  }
  return { moves, scores, result };
}
