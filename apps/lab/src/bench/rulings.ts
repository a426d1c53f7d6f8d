import { seededRandom } from '@xq/engine';
import { Game, type RuleSetName } from '@xq/rules';
import '@xq/rules/china';
import { Command } from 'commander';
import { readJsonLines } from '../data.ts';
import { readMasterGames } from '../master-games.ts';
import { shuffle } from '../random.ts';
import { median } from '../stats.ts';
import { report } from './report.ts';

/** Moves that bring a position round for the third time. */
interface Repetition {
  fen: string;
  moves: string[];
}

interface PlayedRepetition extends Repetition {
  /** The side that left the loop first, unless the game ended in it. */
  variedBy?: string;
}

function replay({ fen, moves }: Repetition, rules?: RuleSetName): Game {
  const game = new Game(fen, { rules });
  for (const move of moves) game.play(move, { ignoreCaps: true });
  return game;
}

/** Every time that masters played the same four plies twice. */
function masterRepetitions(): PlayedRepetition[] {
  return readMasterGames().flatMap((game) => {
    const moves = game.moves.split(' ');
    const follows = (ply: number): boolean =>
      ply >= 4 && ply < moves.length && moves[ply] === moves[ply - 4];
    return moves.flatMap((_, ply) => {
      if (follows(ply - 1) || ![0, 1, 2, 3].every((step) => follows(ply + step))) return [];
      const before = new Game();
      for (const move of moves.slice(0, ply - 4)) before.play(move);
      let next = ply;
      while (follows(next)) next++;
      const variedBy = next < moves.length ? ['red', 'black'][next % 2] : undefined;
      const repetition = { fen: before.fen(), moves: moves.slice(ply - 4, ply + 4), variedBy };
      return replay(repetition).earlierOccurrences().length === 2 ? [repetition] : [];
    });
  });
}

/** Plays so many random quiet moves, takes each back by a move, and does it all again. */
function randomRepetition(fen: string, plies: number, random: () => number): Repetition[] {
  const game = new Game(fen);
  for (let ply = 0; ply < plies; ply++) {
    const [quiet] = shuffle(game.legalMoves({ verbose: true }), random).filter(
      ({ captured, check, piece }) => !captured && !check && piece.role !== 'pawn',
    );
    if (!quiet) return [];
    game.play(quiet.move);
  }
  const out = game.history();
  // The pairs go back in reverse order, and each side keeps its turn.
  const back = out
    .map((_, at) => out[(plies - 1 - at) ^ 1])
    .map((move) => move.slice(2) + move.slice(0, 2));
  for (const move of [...back, ...out, ...back]) {
    if (!game.isLegal(move)) return [];
    game.play(move);
  }
  return [{ fen, moves: game.history() }];
}

/** Compositions are far sharper than games: both sides are usually a few checks from mate. */
function sharpRepetitions(): Repetition[] {
  const random = seededRandom(1);
  return readJsonLines<{ fen: string }>('compositions.jsonl').flatMap(({ fen }) =>
    [2, 2, 2, 2, 4, 4, 8, 8].flatMap((plies) => randomRepetition(fen, plies, random)),
  );
}

/** A new game each time, so that no move's name is remembered. */
function rulingMs(repetition: Repetition, rules: RuleSetName): number {
  const game = replay(repetition, rules);
  const start = performance.now();
  game.outcome();
  return performance.now() - start;
}

function reportTimes(label: string, repetitions: readonly Repetition[]): void {
  for (const rules of ['china', 'standard', 'tiantian'] as const) {
    const times = repetitions.map((each) => median([0, 1, 2].map(() => rulingMs(each, rules))));
    report(`${repetitions.length} ${label}, ${rules}: median`, median(times), 'ms');
    report(`${repetitions.length} ${label}, ${rules}: worst`, Math.max(...times), 'ms', '50');
  }
}

/** Masters play under China's rules, so the side that those tell to vary should be the one that did. */
function reportAgreement(played: readonly PlayedRepetition[]): void {
  const ruled = played.flatMap((repetition) => {
    const [china, wxf] = (['china', 'standard'] as const).map(
      (rules) => replay(repetition, rules).outcome()?.winner,
    );
    const { variedBy } = repetition;
    return china && variedBy ? [{ agrees: variedBy !== china, isChinaOnly: !wxf }] : [];
  });
  for (const [label, some] of [
    ['offences', ruled],
    ['that the WXF allows', ruled.filter(({ isChinaOnly }) => isChinaOnly)],
  ] as const) {
    report(
      `the offender varied first, of ${some.length} ${label}`,
      some.filter(({ agrees }) => agrees).length,
      '',
    );
  }
}

export const rulingsBench = new Command('rulings')
  .description(
    "The time of a ruling by China's rules, beside the others, and its agreement with play",
  )
  .action(() => {
    const diagrams = readJsonLines<Repetition>('arbitration-china.jsonl');
    report(
      "a process's first ruling, before any compiling",
      rulingMs(diagrams[0], 'china'),
      'ms',
      '50',
    );
    report(
      'the worst in a first pass over the diagrams',
      Math.max(...diagrams.map((each) => rulingMs(each, 'china'))),
      'ms',
      '50',
    );
    const played = masterRepetitions();
    reportTimes('diagrams', diagrams);
    reportTimes("loops in masters' games", played);
    reportTimes('loops in compositions', sharpRepetitions());
    reportAgreement(played);
  });
