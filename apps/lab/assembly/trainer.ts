// AssemblyScript: the trainer's inner loops. src/train/model-memory.ts describes the memory, and
// gives these imports. Rows are `rowBytes` of 32-bit floats, a multiple of 128.
declare const rowBytes: usize;
declare const weights: usize;
declare const combined: usize;
declare const combinedTerms: usize;
declare const views: usize;
// Byte offsets among the weights.
declare const biases: usize;
declare const outputs: usize;
declare const heads: usize;
declare const terms: usize;
declare const sampleBytes: usize;
declare const sharpness: f32;

const MOST_INPUTS = 36;
// As in the engine's scales.ts and layout.ts.
const OUTPUT_ROWS: usize = 5;
const TERM_BYTES: usize = 64;
const HEAD_BYTES: usize = 4 * TERM_BYTES;
// After a scratch's lists of rows: four sums for the terms' leads and for each output row, and these.
const LEAD: usize = 16 * (1 + OUTPUT_ROWS);
const SCALE: usize = LEAD + 4;
/** With the squared error goes this much of the cross-entropy, which keeps won games in order. */
const CROSS_ENTROPY: f32 = 0.02;
const MOST_EXPONENT: f32 = 20;
/** A move whose probability is off by less than this is not worth the time of a backward pass. */
const LEAST_EXCESS: f32 = 0.01;

/** Followed by room for its inputs, and then by its terms, 16 bits each. */
@unmanaged
class Sample {
  /** The share of the point that is expected, or the weight of a choice. */
  target: f32;
  /** The network's answer, before the logistic function. */
  output: f32;
  inputCount: u8;
  side: u8;
  bucket: u8;
  termCount: u8;
  /** If this is the position after a chosen move, so many samples follow for the moves not chosen. */
  rivals: u16;
}

function addToFloat(address: usize, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}

function addTo(address: usize, amount: v128): void {
  v128.store(address, f32x4.add(v128.load(address), amount));
}

function clamped(address: usize): v128 {
  return f32x4.pmin(f32x4.pmax(v128.load(address), f32x4.splat(0)), f32x4.splat(1));
}

/** Sets `values` to the bias plus the listed rows, eight vectors at a time. */
function gather(values: usize, list: usize, listEnd: usize): void {
  for (let at: usize = 0; at < rowBytes; at += 128) {
    const bias = weights + biases + at;
    let sum0 = v128.load(bias, 0);
    let sum1 = v128.load(bias, 16);
    let sum2 = v128.load(bias, 32);
    let sum3 = v128.load(bias, 48);
    let sum4 = v128.load(bias, 64);
    let sum5 = v128.load(bias, 80);
    let sum6 = v128.load(bias, 96);
    let sum7 = v128.load(bias, 112);
    for (let entry = list; entry < listEnd; entry += 4) {
      const row = combined + at + load<u32>(entry);
      sum0 = f32x4.add(sum0, v128.load(row, 0));
      sum1 = f32x4.add(sum1, v128.load(row, 16));
      sum2 = f32x4.add(sum2, v128.load(row, 32));
      sum3 = f32x4.add(sum3, v128.load(row, 48));
      sum4 = f32x4.add(sum4, v128.load(row, 64));
      sum5 = f32x4.add(sum5, v128.load(row, 80));
      sum6 = f32x4.add(sum6, v128.load(row, 96));
      sum7 = f32x4.add(sum7, v128.load(row, 112));
    }
    v128.store(values + at, sum0, 0);
    v128.store(values + at, sum1, 16);
    v128.store(values + at, sum2, 32);
    v128.store(values + at, sum3, 48);
    v128.store(values + at, sum4, 64);
    v128.store(values + at, sum5, 80);
    v128.store(values + at, sum6, 96);
    v128.store(values + at, sum7, 112);
  }
}

/** Adds `slopes` to the gradient's listed rows, eight vectors at a time. */
function scatter(slopes: usize, gradient: usize, list: usize, listEnd: usize): void {
  for (let at: usize = 0; at < rowBytes; at += 128) {
    const slope0 = v128.load(slopes + at, 0);
    const slope1 = v128.load(slopes + at, 16);
    const slope2 = v128.load(slopes + at, 32);
    const slope3 = v128.load(slopes + at, 48);
    const slope4 = v128.load(slopes + at, 64);
    const slope5 = v128.load(slopes + at, 80);
    const slope6 = v128.load(slopes + at, 96);
    const slope7 = v128.load(slopes + at, 112);
    for (let entry = list; entry < listEnd; entry += 4) {
      const row = gradient + at + load<u32>(entry);
      v128.store(row, f32x4.add(v128.load(row, 0), slope0), 0);
      v128.store(row, f32x4.add(v128.load(row, 16), slope1), 16);
      v128.store(row, f32x4.add(v128.load(row, 32), slope2), 32);
      v128.store(row, f32x4.add(v128.load(row, 48), slope3), 48);
      v128.store(row, f32x4.add(v128.load(row, 64), slope4), 64);
      v128.store(row, f32x4.add(v128.load(row, 80), slope5), 80);
      v128.store(row, f32x4.add(v128.load(row, 96), slope6), 96);
      v128.store(row, f32x4.add(v128.load(row, 112), slope7), 112);
    }
  }
}

function squared(address: usize): v128 {
  return f32x4.mul(clamped(address), clamped(address));
}

/** Turns slopes by `squared(address)` into slopes by the values there. */
function throughSquare(address: usize, slopes: v128): v128 {
  const value = clamped(address);
  return v128.and(f32x4.mul(f32x4.add(value, value), slopes), f32x4.lt(value, f32x4.splat(1)));
}

function total(lanes: v128): f32 {
  return (
    f32x4.extract_lane(lanes, 0) +
    f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) +
    f32x4.extract_lane(lanes, 3)
  );
}

/** The four sums of an activated view's products with a row. Each takes two units in turn. */
function laneProducts(values: usize, factors: usize): v128 {
  let low = f32x4.splat(0);
  let high = f32x4.splat(0);
  for (let at: usize = 0; at < rowBytes; at += 32) {
    low = f32x4.add(low, f32x4.mul(squared(values + at), v128.load(factors + at)));
    high = f32x4.add(high, f32x4.mul(squared(values + at + 16), v128.load(factors + at, 16)));
  }
  return f32x4.add(f32x4.shuffle(low, high, 0, 2, 4, 6), f32x4.shuffle(low, high, 1, 3, 5, 7));
}

/** Adds to the gradient of a view's output rows and of the biases, and replaces the values by their slopes. */
function backPropagate(values: usize, rows: usize, gradient: usize, laneSlopes: usize): void {
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const activated = squared(values + at);
    let sum = f32x4.splat(0);
    for (let row: usize = 0; row < OUTPUT_ROWS; row++) {
      const pair = v128.load64_zero(laneSlopes + 16 * row + ((at & 16) >> 1));
      const slopes = f32x4.shuffle(pair, pair, 0, 0, 1, 1);
      const factors = rows + row * rowBytes + at;
      addTo(gradient + factors, f32x4.mul(slopes, activated));
      sum = f32x4.add(sum, f32x4.mul(slopes, v128.load(weights + factors)));
    }
    const result = throughSquare(values + at, sum);
    addTo(gradient + biases + at, result);
    v128.store(values + at, result);
  }
}

function outputRowsOf(sample: Sample, view: usize): usize {
  return (
    outputs + OUTPUT_ROWS * (2 * <usize>sample.bucket + ((view >> 1) ^ sample.side)) * rowBytes
  );
}

function headOf(sample: Sample): usize {
  return heads + HEAD_BYTES * <usize>sample.bucket;
}

/** The byte offset of the row of one of a sample's terms. */
function termOf(sample: Sample, index: usize): usize {
  const list = changetype<usize>(sample) + offsetof<Sample>() + 2 * MOST_INPUTS;
  return TERM_BYTES * <usize>load<u16>(list + 2 * index);
}

function listOf(scratch: usize, view: usize): usize {
  return scratch + 4 * rowBytes + view * 4 * MOST_INPUTS;
}

function sumsOf(scratch: usize): usize {
  return listOf(scratch, 4);
}

/** The lead's part from the terms, for the sample's pair of buckets. */
function termsLeadOf(sample: Sample, sums: usize): usize {
  return sums + 4 * <usize>(sample.bucket >> 1);
}

/** The lead or the scale, from both layers. */
function outputOf(sample: Sample, sums: usize, index: usize): f32 {
  const head = weights + headOf(sample);
  let lanes = v128.load(sums + TERM_BYTES + 16 * index);
  for (let at: usize = 16; at < TERM_BYTES; at += 16) {
    const factors = v128.load(head + (1 + index) * TERM_BYTES + at);
    lanes = f32x4.add(lanes, f32x4.mul(squared(sums + at), factors));
  }
  return total(lanes) + load<f32>(head + 3 * TERM_BYTES + 4 * index);
}

/** Sets a sample's output. `scratch` is left with the four views' values, their lists of rows, and the sums. */
export function forward(sample: Sample, scratch: usize): void {
  const inputs = changetype<usize>(sample) + offsetof<Sample>();
  const count = <usize>sample.inputCount;
  const sums = sumsOf(scratch);
  for (let at: usize = 0; at < LEAD; at += 16) {
    v128.store(
      sums + at,
      at < TERM_BYTES ? v128.load(weights + headOf(sample) + at) : f32x4.splat(0),
    );
  }
  for (let index: usize = 0; index < sample.termCount; index++) {
    add(sums, combinedTerms + termOf(sample, index), TERM_BYTES);
  }
  for (let view: usize = 0; view < 4; view++) {
    const list = listOf(scratch, view);
    const values = scratch + view * rowBytes;
    for (let index: usize = 0; index < count; index++) {
      const input = <usize>load<u16>(inputs + 2 * index);
      store<u32>(list + 4 * index, load<u32>(views + 16 * input + 4 * view));
    }
    gather(values, list, list + 4 * count);
    for (let row: usize = 0; row < OUTPUT_ROWS; row++) {
      const factors = weights + outputRowsOf(sample, view) + row * rowBytes;
      addTo(sums + 16 * (1 + row), laneProducts(values, factors));
    }
  }
  const lead = outputOf(sample, sums, 0) + load<f32>(termsLeadOf(sample, sums));
  const scale = outputOf(sample, sums, 1);
  store<f32>(sums + LEAD, lead);
  store<f32>(sums + SCALE, scale);
  sample.output = lead * (1 + scale / (1 + abs(scale)));
}

/** Adds to the gradient of the sample's head, and replaces the sums by their slopes. */
function backPropagateHead(sample: Sample, slope: f32, gradient: usize, sums: usize): void {
  const head = headOf(sample);
  const scale = load<f32>(sums + SCALE);
  const damping: f32 = 1 / (1 + abs(scale));
  const leadSlope = slope * (1 + scale * damping);
  const scaleSlope = slope * load<f32>(sums + LEAD) * damping * damping;
  const forLead = f32x4.splat(leadSlope);
  const forScale = f32x4.splat(scaleSlope);
  addToFloat(gradient + head + 3 * TERM_BYTES, leadSlope);
  addToFloat(gradient + head + 3 * TERM_BYTES + 4, scaleSlope);
  for (let at: usize = 16; at < TERM_BYTES; at += 16) {
    const leadFactors = head + TERM_BYTES + at;
    const scaleFactors = leadFactors + TERM_BYTES;
    addTo(gradient + leadFactors, f32x4.mul(forLead, squared(sums + at)));
    addTo(gradient + scaleFactors, f32x4.mul(forScale, squared(sums + at)));
    const both = f32x4.add(
      f32x4.mul(forLead, v128.load(weights + leadFactors)),
      f32x4.mul(forScale, v128.load(weights + scaleFactors)),
    );
    v128.store(sums + at, throughSquare(sums + at, both));
    addTo(gradient + head + at, v128.load(sums + at));
  }
  v128.store(sums, f32x4.splat(0));
  store<f32>(termsLeadOf(sample, sums), leadSlope);
  v128.store(sums + TERM_BYTES, forLead);
  v128.store(sums + TERM_BYTES, forScale, 16);
}

/** Adds to `gradient`, given the loss's slope by the output and the scratch of the sample's `forward`. */
function backward(sample: Sample, slope: f32, gradient: usize, scratch: usize): void {
  const slopes = sumsOf(scratch);
  backPropagateHead(sample, slope, gradient, slopes);
  for (let index: usize = 0; index < sample.termCount; index++) {
    add(gradient + terms + termOf(sample, index), slopes, TERM_BYTES);
  }
  for (let view: usize = 0; view < 4; view++) {
    const values = scratch + view * rowBytes;
    const list = listOf(scratch, view);
    backPropagate(values, outputRowsOf(sample, view), gradient, slopes + 16);
    scatter(values, gradient, list, list + 4 * <usize>sample.inputCount);
  }
}

function logistic(output: f32): f32 {
  return 1 / (1 + Mathf.exp(-output));
}

function learnTarget(sample: Sample, gradient: usize, scratch: usize): void {
  forward(sample, scratch);
  const predicted = logistic(sample.output);
  const slope = (predicted - sample.target) * (predicted * (1 - predicted) + CROSS_ENTROPY);
  backward(sample, slope, gradient, scratch);
}

function moveOf(chosen: Sample, index: usize): Sample {
  return changetype<Sample>(changetype<usize>(chosen) + index * sampleBytes);
}

/** How much likelier a move is than the chosen one. The outputs are for the opponent. */
function oddsOf(move: Sample, chosen: Sample): f32 {
  return Mathf.exp(min<f32>(MOST_EXPONENT, sharpness * (chosen.output - move.output)));
}

/** The loss is the chosen move's cross-entropy, under a softmax of the moves' outputs. */
function learnChoice(chosen: Sample, gradient: usize, scratch: usize): void {
  const scratchBytes = sumsOf(0) + LEAD + 16;
  let sum: f32 = 0;
  for (let index: usize = 0; index <= chosen.rivals; index++) {
    forward(moveOf(chosen, index), scratch + index * scratchBytes);
    sum += oddsOf(moveOf(chosen, index), chosen);
  }
  // Moves are chosen with less care once a game is decided.
  const chances = logistic(chosen.output);
  const weight = chosen.target * sharpness * 4 * chances * (1 - chances);
  for (let index: usize = 0; index <= chosen.rivals; index++) {
    const move = moveOf(chosen, index);
    const excess = <f32>(index === 0) - oddsOf(move, chosen) / sum;
    if (abs(excess) < LEAST_EXCESS) continue;
    backward(move, weight * excess, gradient, scratch + index * scratchBytes);
  }
}

/** Adds to `gradient` for each sample whose address is in the list. */
export function accumulate(samples: usize, end: usize, gradient: usize, scratch: usize): void {
  for (let entry = samples; entry < end; entry += 4) {
    const sample = load<Sample>(entry);
    if (sample.rivals === 0) learnTarget(sample, gradient, scratch);
    else learnChoice(sample, gradient, scratch);
  }
}

export function add(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) addTo(to + at, v128.load(from + at));
}

/**
 * One AdamW step for the weights from byte `first` up to `end`. All the weights take `bytes`, and
 * are followed by their gradient's mean and its variance.
 */
export function step(
  gradient: usize,
  first: usize,
  end: usize,
  bytes: usize,
  rate: f32,
  decay: f32,
  limit: f32,
): void {
  // Keeps the running means of unused weights from becoming slow, denormal numbers.
  const floor = f32x4.splat(1e-12);
  for (let at = first; at < end; at += 16) {
    const own = weights + at;
    const slope = f32x4.add(v128.load(gradient + at), floor);
    const mean = f32x4.add(f32x4.mul(v128.load(own + bytes), f32x4.splat(0.9)), slope);
    const squares = f32x4.mul(v128.load(own + 2 * bytes), f32x4.splat(0.999));
    const variance = f32x4.add(squares, f32x4.mul(slope, slope));
    const spread = f32x4.add(f32x4.sqrt(variance), f32x4.splat(1e-4));
    // The sums are 10 and 1,000 times the usual averages.
    const change = f32x4.div(f32x4.mul(mean, f32x4.splat(rate * 3.162)), spread);
    const weight = f32x4.sub(f32x4.mul(v128.load(own), f32x4.splat(1 - rate * decay)), change);
    v128.store(own, f32x4.pmin(f32x4.pmax(weight, f32x4.splat(-limit)), f32x4.splat(limit)));
    v128.store(own + bytes, mean);
    v128.store(own + 2 * bytes, variance);
  }
}
