import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { Input } from './input-paths.ts';

const BUFFER_CHARACTERS = 1 << 16;

function identityOf({ dev, ino }: Stats): string {
  return `${dev}:${ino}`;
}

/** Gives a check that throws for a path that is one of the inputs, under whatever name. */
export function inputGuard(inputs: readonly Input[]): (path: string) => void {
  const identities = new Set(
    inputs.flatMap(({ path, stats }) => {
      const known = path === '-' ? fstatSync(0) : stats;
      return known?.isFile() ? identityOf(known) : [];
    }),
  );
  return (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && identities.has(identityOf(stats))) {
      throw new Error(`${path} is an input, and will not be overwritten`);
    }
  };
}

/** Standard output, or a file that takes the place of an older one only once it is whole. */
export class Output {
  private buffered: string = '';
  private descriptor: number | undefined;
  private readonly partial: string | undefined;

  constructor(readonly path?: string) {
    const stats = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error(`${path}: it is a folder`);
    // A device or a pipe cannot be replaced, so it is written in place.
    this.partial = path && (!stats || stats.isFile()) ? `${path}.${process.pid}.part` : undefined;
  }

  async write(data: string | Uint8Array): Promise<void> {
    if (typeof data === 'string') this.buffered += data;
    if (typeof data !== 'string' || this.buffered.length >= BUFFER_CHARACTERS) await this.flush();
    if (typeof data !== 'string') await this.send(data);
  }

  /** If nothing was written, no file is made. */
  async close(): Promise<void> {
    await this.flush();
    if (this.descriptor === undefined) return;
    closeSync(this.descriptor);
    this.descriptor = undefined;
    if (this.partial && this.path) renameSync(this.partial, this.path);
  }

  /** Whether closing it would put a new file in the place of an older one. */
  get replacesFile(): boolean {
    return this.partial !== undefined && existsSync(this.path as string);
  }

  discard(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
    if (this.partial) rmSync(this.partial, { force: true });
  }

  private async flush(): Promise<void> {
    const text = this.buffered;
    this.buffered = '';
    if (text !== '') await this.send(text);
  }

  private async send(data: string | Uint8Array): Promise<void> {
    if (this.path === undefined) {
      if (!process.stdout.write(data)) await once(process.stdout, 'drain');
      return;
    }
    if (this.descriptor === undefined) mkdirSync(dirname(this.path), { recursive: true });
    this.descriptor ??= openSync(this.partial ?? this.path, 'w');
    writeFileSync(this.descriptor, data);
  }
}

export async function writeWhole(
  path: string | undefined,
  data: string | Uint8Array,
): Promise<void> {
  const output = new Output(path === '-' ? undefined : path);
  await output.write(data);
  await output.close();
}
