// Modal synthesis: a struck object is a few sine waves that die away, after a burst of noise.
export type SoundName = 'move' | 'capture' | 'check' | 'end' | 'lowTime' | 'notify';

type Mode = readonly [hertz: number, decaySeconds: number, gain: number];

interface Body {
  modes: readonly Mode[];
  /** The loudness of the contact itself: hard wood clicks, a padded mallet hardly does. */
  click: number;
}

/** A small hard disc: high, unevenly spaced and very short. */
const PIECE: Body = {
  modes: [
    [1180, 0.011, 0.7],
    [1930, 0.008, 0.55],
    [2870, 0.005, 0.4],
    [4300, 0.003, 0.25],
  ],
  click: 0.5,
};

/** The board under it. Its upper modes carry it on a phone's speaker. */
const BOARD: Body = {
  modes: [
    [196, 0.03, 0.55],
    [377, 0.022, 0.7],
    [611, 0.017, 0.6],
    [842, 0.012, 0.35],
  ],
  click: 0.1,
};

/** A hollow temple block. */
const BLOCK: Body = {
  modes: [
    [740, 0.055, 1],
    [1690, 0.02, 0.3],
    [2950, 0.008, 0.15],
  ],
  click: 0.2,
};

/** A bronze chime, the one sound that is not wood. */
const CHIME: Body = {
  modes: [
    [392, 0.34, 1],
    [394, 0.3, 0.35],
    [1082, 0.14, 0.3],
    [2117, 0.06, 0.1],
  ],
  click: 0.02,
};

type Strike = readonly [atSeconds: number, body: Body, pitch: number, gain: number];

const SOUNDS: Record<SoundName, { peak: number; strikes: readonly Strike[] }> = {
  move: {
    peak: 0.7,
    strikes: [
      [0, BOARD, 1, 1],
      [0, PIECE, 1, 0.7],
    ],
  },
  // Piece on piece, then down on the board with a small rattle.
  capture: {
    peak: 0.95,
    strikes: [
      [0, PIECE, 1.35, 1.3],
      [0.06, BOARD, 0.88, 1.2],
      [0.06, PIECE, 0.92, 0.9],
      [0.105, PIECE, 1.2, 0.18],
    ],
  },
  check: {
    peak: 0.85,
    strikes: [
      [0, BOARD, 1, 0.8],
      [0, PIECE, 1, 0.6],
      [0.11, BLOCK, 1, 1.1],
      [0.23, BLOCK, 4 / 3, 1.3],
    ],
  },
  // The last piece goes down, then sol, la, re of the pentatonic scale.
  end: {
    peak: 0.75,
    strikes: [
      [0, BOARD, 0.9, 1],
      [0, PIECE, 1, 0.7],
      [0.2, CHIME, 1, 0.6],
      [0.38, CHIME, 9 / 8, 0.6],
      [0.6, CHIME, 3 / 2, 0.75],
    ],
  },
  lowTime: {
    peak: 0.55,
    strikes: [0, 0.14, 0.28, 0.42].map((at, beat) => [at, BLOCK, beat % 2 ? 2 : 2.4, 1]),
  },
  notify: { peak: 0.4, strikes: [[0, CHIME, 2, 1]] },
};

/** After this many decay times a mode is 52 dB down. */
const DECAYS = 6;
const CLICK_SECONDS = 0.0015;

function addMode(samples: Float32Array, start: number, rate: number, mode: Mode): void {
  const [hertz, decaySeconds, gain] = mode;
  if (hertz >= rate / 2) return;
  const step = (2 * Math.PI * hertz) / rate;
  const damping = Math.exp(-1 / (decaySeconds * rate));
  // A two-pole resonator: each sample of a dying sine follows from the two before it.
  const feedback = 2 * damping * Math.cos(step);
  let previous = 0;
  let value = gain * Math.sin(step);
  const end = Math.min(samples.length, start + DECAYS * decaySeconds * rate);
  for (let index = start + 1; index < end; index++) {
    samples[index] += value;
    const next = feedback * value - damping * damping * previous;
    previous = value;
    value = next;
  }
}

function addClick(samples: Float32Array, start: number, rate: number, gain: number): void {
  let seed = 1;
  for (let index = 0; index < DECAYS * CLICK_SECONDS * rate; index++) {
    seed = (seed * 48271) % 0x7fffffff;
    const noise = seed / 0x40000000 - 1;
    samples[start + index] += gain * noise * Math.exp(-index / (CLICK_SECONDS * rate));
  }
}

/** One sound as mono samples at `rate` a second. */
export function synthesise(name: SoundName, rate: number): Float32Array {
  const { peak, strikes } = SOUNDS[name];
  const ends = strikes.flatMap(([at, body]) => body.modes.map(([, decay]) => at + DECAYS * decay));
  const samples = new Float32Array(Math.ceil(Math.max(...ends) * rate));
  for (const [at, body, pitch, gain] of strikes) {
    const start = Math.round(at * rate);
    addClick(samples, start, rate, body.click * gain);
    for (const [hertz, decay, share] of body.modes) {
      addMode(samples, start, rate, [hertz * pitch, decay, share * gain]);
    }
  }
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample * peak) / loudest);
}
