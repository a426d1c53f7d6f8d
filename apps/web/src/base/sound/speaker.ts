import { signal } from '@preact/signals';
import { type SoundName, synthesise } from './synth.ts';

export type SpeakerState = 'notStarted' | 'suspended' | 'running' | 'unsupported';

/** A sound that had to wait longer than this for the context no longer belongs to its move. */
const STALE_MS = 1500;

const FIRST_NEEDED: readonly SoundName[] = ['move', 'capture', 'check'];

/** Owns the `AudioContext`, which exists only from the first gesture on. */
export class Speaker {
  readonly state = signal<SpeakerState>('notStarted');
  private context?: AudioContext;
  private readonly buffers = new Map<SoundName, AudioBuffer>();

  constructor(
    private readonly createContext: () => AudioContext,
    private readonly now: () => number,
  ) {}

  /** Call during a gesture: browsers let nothing else start a context. */
  unlock(): void {
    if (!this.context || this.context.state === 'closed') this.open();
    const context = this.context;
    if (!context || context.state === 'running') return;
    // Older iPhones unlock only when a source starts inside the gesture.
    const silence = context.createBufferSource();
    silence.buffer = context.createBuffer(1, 1, context.sampleRate);
    silence.connect(context.destination);
    silence.start();
    void this.resume();
  }

  /** Also ends iOS's `interrupted` state. When it is refused, the next gesture tries again. */
  async resume(): Promise<void> {
    if (this.context?.state !== 'running') await this.context?.resume().catch(() => {});
  }

  async play(name: SoundName, volume: number): Promise<void> {
    const context = this.context;
    if (!context) return;
    if (context.state !== 'running') {
      // The first move's sound arrives while the context is still starting.
      const asked = this.now();
      await this.resume();
      if (this.now() - asked > STALE_MS) return;
    }
    if (context.state !== 'running') return;
    const source = context.createBufferSource();
    const gain = context.createGain();
    source.buffer = this.buffer(context, name);
    // Perceived loudness is not linear in the gain.
    gain.gain.value = volume ** 2;
    source.connect(gain).connect(context.destination);
    source.start();
  }

  private open(): void {
    try {
      const context = this.createContext();
      const report = (): void => {
        this.state.value = context.state === 'running' ? 'running' : 'suspended';
      };
      context.onstatechange = report;
      this.context = context;
      report();
      // The sounds are made in advance, one in each task, so that no move waits for its sound.
      for (const name of FIRST_NEEDED) setTimeout(() => this.buffer(context, name));
    } catch {
      this.context = undefined;
      this.state.value = 'unsupported';
    }
  }

  private buffer(context: AudioContext, name: SoundName): AudioBuffer {
    let buffer = this.buffers.get(name);
    if (!buffer) {
      const samples = synthesise(name, context.sampleRate);
      buffer = context.createBuffer(1, samples.length, context.sampleRate);
      buffer.getChannelData(0).set(samples);
      this.buffers.set(name, buffer);
    }
    return buffer;
  }
}
