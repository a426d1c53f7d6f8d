import { seededRandom } from '@xq/engine';
import {
  createCore,
  createMemory,
  LANES,
  LEAD_ROW,
  LOGISTIC_SCALE,
  layOutNetwork,
  OUTPUT_ROWS,
  PLACEMENTS,
  readNetwork,
  setPosition,
  TERM_WIDTH,
} from '@xq/engine/internal';
import { Game } from '@xq/rules';
import { Position, parseMove } from '@xq/rules/core';
import { expect, test } from 'vitest';
import { MASTERS } from '../../test/masters.ts';
import { CHOICE_TEMPERATURE, pickRivals } from './choices.ts';
import { gradientService } from './gradient-service.ts';
import { Model } from './model.ts';
import { createModelMemory, FILE_ROWS, RANK_ROWS } from './model-memory.ts';
import { SampleBuffer } from './sample-buffer.ts';
import { builtInNetwork } from './training-folder.ts';

const WIDTH = 32;
const positions = MASTERS.flatMap((moves) => {
  const game = new Game();
  return moves.split(' ').map((move) => {
    game.play(move);
    return Position.fromFen(game.fen());
  });
}).filter((_, at) => at % 5 === 0);
const targetOf = (at) => ((at * 7) % 10) / 10 + 0.05;

async function setUp(width, from?) {
  const memory = await createModelMemory(width, positions.length, 2);
  const model = new Model(memory);
  const samples = new SampleBuffer(memory);
  model.initialise(seededRandom(1), from);
  for (const [at, position] of positions.entries()) samples.add(position, targetOf(at));
  const accumulate = () => {
    const half = samples.count >> 1;
    gradientService(memory)({ thread: 0, first: 0, end: half });
    gradientService(memory)({ thread: 1, first: half, end: samples.count });
  };
  return { model, samples, accumulate };
}

/** The engine's raw evaluations with these weights. */
function evaluations(weights) {
  const core = createCore(createMemory(1, layOutNetwork([weights, weights, weights]), 1), 0);
  return positions.map((position) => {
    setPosition(core, position);
    core.setRoot(0, true, true, false);
    return core.evaluate();
  });
}

test('the gradient of every kind of weight equals the change of the loss', async () => {
  const { model, samples, accumulate } = await setUp(WIDTH);
  // What the kernel minimises: half the squared error, and a little of the cross-entropy.
  const loss = () =>
    positions.reduce((sum, _, at) => {
      const [predicted, target] = [1 / (1 + Math.exp(-samples.output(at))), targetOf(at)];
      const entropy = -target * Math.log(predicted) - (1 - target) * Math.log(1 - predicted);
      return sum + (predicted - target) ** 2 / 2 + 0.02 * entropy;
    }, 0);
  // A few steps give the scale and the terms some weight, so that their part is checked too.
  for (let step = 0; step < 5; step++) {
    accumulate();
    model.step(0.001, 0);
  }
  accumulate();
  const gradient = model.collectGradient().slice();
  const { parts } = model;
  const rows = (first, ...offsets) => offsets.map((row) => first + row * WIDTH);
  const kinds = [
    ...rows(0, 0, PLACEMENTS),
    ...Object.values(parts),
    ...rows(parts.shared, RANK_ROWS, FILE_ROWS),
  ].sort((a, b) => a - b);
  const indices = [...gradient.keys()];
  const within = (first, end, keep = (_) => true) =>
    indices.slice(first, end).filter((at) => keep(at - first));
  const groups = [
    ...kinds.slice(1).map((end, kind) => within(kinds[kind], end)),
    // The second layer's rows, the terms' weights in it, and each row of a head.
    within(parts.outputs, parts.heads, (at) => Math.floor(at / WIDTH) % OUTPUT_ROWS < LEAD_ROW),
    within(parts.terms, parts.shared, (at) => at % TERM_WIDTH >= LANES),
    ...[0, 1, 2, 3].map((row) =>
      within(parts.heads, parts.terms, (at) => Math.floor(at / TERM_WIDTH) % 4 === row),
    ),
  ];
  for (const [kind, group] of groups.entries()) {
    const steepest = group
      .sort((a, b) => Math.abs(gradient[b]) - Math.abs(gradient[a]))
      .slice(0, 2);
    for (const index of steepest) {
      const weight = model.state[index];
      const [above, below, _restored] = [0.002, -0.002, 0].map((step) => {
        model.state[index] = weight + step;
        model.combineRows();
        return loss();
      });
      expect((above - below) / 0.004 / gradient[index], `kind ${kind}`).toBeCloseTo(1, 1);
    }
  }
});

test("the gradient of a choice equals the change of the chosen move's cross-entropy", async () => {
  const { model, samples, accumulate } = await setUp(WIDTH);
  for (let step = 0; step < 5; step++) {
    accumulate();
    model.step(0.001, 0);
  }
  const [position, chosen] = [Position.fromFen(new Game().fen()), parseMove('h0g2')];
  const rivals = pickRivals(position, chosen, seededRandom(1));
  samples.clear();
  samples.addChoice(position, chosen, rivals, 1);
  const loss = () => {
    const outputs = [chosen, ...rivals].map((_, at) => samples.output(at));
    const sharpness = LOGISTIC_SCALE / CHOICE_TEMPERATURE;
    return Math.log(
      outputs.reduce((sum, one) => sum + Math.exp(sharpness * (outputs[0] - one)), 0),
    );
  };
  const chances = 1 / (1 + Math.exp(-samples.output(0)));
  accumulate();
  const gradient = model.collectGradient().slice(0, model.parts.biases);
  const steepest = [...gradient.keys()].sort(
    (a, b) => Math.abs(gradient[b]) - Math.abs(gradient[a]),
  );
  for (const index of steepest.slice(0, 4)) {
    const weight = model.state[index];
    const [above, below, _restored] = [0.004, -0.004, 0].map((step) => {
      model.state[index] = weight + step;
      model.combineRows();
      return 4 * chances * (1 - chances) * loss();
    });
    expect((above - below) / 0.008 / gradient[index]).toBeCloseTo(1, 1);
  }
});

test('training lowers the loss, and the engine agrees with the trained model', async () => {
  const { model, samples, accumulate } = await setUp(WIDTH);
  const before = samples.loss();
  for (let step = 0; step < 150; step++) {
    accumulate();
    model.step(0.002, 0.05);
  }
  expect(samples.loss()).toBeLessThan(before / 4);
  const scores = evaluations(model.quantise());
  const errors = scores.map((score, at) => Math.abs(score - LOGISTIC_SCALE * samples.output(at)));
  expect(Math.max(...scores) - Math.min(...scores)).toBeGreaterThan(600);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(20);
});

test('a network that is widened evaluates as before', async () => {
  const from = readNetwork(builtInNetwork())[0];
  const { model } = await setUp(from.width + 32, from);
  expect(evaluations(model.quantise())).toEqual(evaluations(from));
});

test("the inputs' weights decay towards the network that the training started from", async () => {
  const from = readNetwork(builtInNetwork())[0];
  const { model, accumulate } = await setUp(from.width, from);
  const distance = () =>
    model
      .quantise()
      .features.reduce((sum, weight, at) => sum + Math.abs(weight - from.features[at]), 0);
  model.state.fill(0.1, 0, model.parts.biases);
  model.combineRows();
  const before = distance();
  accumulate();
  model.step(1e-6, 1e6);
  expect(before).toBeGreaterThan(100_000);
  expect(distance()).toBe(0);
});
