import { seededRandom } from '@xq/engine';
import { POLICY_ONE, POLICY_WIDTH, readPolicy, writePolicy } from '@xq/engine/internal';
import { EMPTY, type Mailbox, toOf } from '@xq/rules/core';
import { shuffle } from '../random.ts';
import { compileKernel } from './compile-kernel.ts';
import { type GameEntry, indexGames, readGames } from './data-set.ts';
import type { SelfPlayGame } from './game-file.ts';
import { PolicyModel } from './policy-model.ts';
import { forEachPly } from './samples.ts';
import { largestFile } from './shrink.ts';

export interface PolicySettings {
  rate: number;
  kilobytes: number;
}

/** A game's positions are alike, so each pass takes only one in so many. It is odd, for both sides' sake. */
const PASSES = 7;
/** With a greater lead, most moves are as good as the chosen one. */
const GREATEST_LEAD = 1500;
const HELD_OUT_GAMES = 1000;

/** Visits the positions of a pass in which a quiet move was chosen, other than in check. */
function forEachChoice(
  game: SelfPlayGame,
  pass: number,
  visit: (position: Mailbox, chosen: number) => void,
): void {
  forEachPly(game, (position, ply) => {
    if (ply % PASSES !== pass || Math.abs(game.scores[ply]) > GREATEST_LEAD) return;
    const chosen = game.moves[ply];
    if (position.board[toOf(chosen)] === EMPTY && !position.inCheck()) visit(position, chosen);
  });
}

/** The mean of -ln(the chosen move's chance), and how often that move is the likeliest. */
function measurePolicy(
  model: PolicyModel,
  games: readonly GameEntry[],
): { loss: number; first: number } {
  let [loss, first, count] = [0, 0, 0];
  for (const game of readGames(games)) {
    for (let pass = 0; pass < PASSES; pass++) {
      forEachChoice(game, pass, (position, chosen) => {
        model.predict(position, false);
        const chance = model.chances[model.moves.indexOf(chosen)];
        loss -= Math.log(chance);
        first += Number(chance === Math.max(...model.chances.subarray(0, model.count)));
        count++;
      });
    }
  }
  return { loss: loss / count, first: first / count };
}

/** Whole numbers. The less a row's gradients have been, the less its rounding matters. */
function rounded({ weights, squares }: PolicyModel, factor: number): Int16Array {
  const total = squares.reduce((sum, square) => sum + square);
  return Int16Array.from(weights, (weight, at) => {
    const share = squares[Math.floor(at / POLICY_WIDTH)] / total;
    if (share === 0) return 0;
    const step = Math.max(1, Math.round(factor / Math.sqrt(share)));
    return step * Math.round((POLICY_ONE * weight) / step);
  });
}

/** Trains from nothing, on each position once, and gives the file. */
export async function trainPolicy(
  files: readonly string[],
  { rate, kilobytes }: PolicySettings,
  report: (line: string) => void,
): Promise<Uint8Array> {
  const random = seededRandom(1);
  const { training, heldOut } = indexGames(files);
  const tested = shuffle(heldOut, random).slice(0, HELD_OUT_GAMES);
  const model = new PolicyModel(await compileKernel('policy-trainer'), random);
  const reportLoss = (label: string): void => {
    const { loss, first } = measurePolicy(model, tested);
    report(`${label}: held-out loss ${loss.toFixed(4)}, first choice ${(100 * first).toFixed(1)}%`);
  };
  let gamesLeft = PASSES * training.length;
  for (let pass = 0; pass < PASSES; pass++) {
    for (const game of readGames(shuffle(training, random))) {
      // The rate falls to nothing over the second half.
      const share = Math.min(1, (2 * gamesLeft--) / (PASSES * training.length));
      forEachChoice(game, pass, (position, chosen) => {
        model.predict(position, random() < 0.5);
        model.learn(chosen, share * rate, random);
      });
    }
    reportLoss(`Pass ${pass + 1} of ${PASSES}`);
  }
  const file = largestFile(1000 * kilobytes, [-8, 4], (factor) =>
    writePolicy(rounded(model, factor)),
  );
  model.weights.set(Float32Array.from(readPolicy(file), (weight) => weight / POLICY_ONE));
  reportLoss(`Rounded to ${file.length} bytes`);
  return file;
}
