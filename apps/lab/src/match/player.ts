// One side of a match: an engine's process, spoken to in UCI or UCCI.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Game } from '@xq/rules';
import type { PlayerSpec } from './spec.ts';

const START_MS = 20_000;

export interface Answer {
  /** In ICCS, as the engine gave it: it may be illegal. */
  move: string;
  /** The last score that it reported, for itself; a mate is ±30,000. */
  score: number | undefined;
  nodes: number;
  elapsedMs: number;
}

/** The limits of one search, as UCI's fields. */
export type Limits = Partial<
  Record<'movetime' | 'nodes' | 'depth' | 'wtime' | 'btime' | 'winc' | 'binc', number>
>;

/** The engine crashed, or did not answer in time. */
export class PlayerFailure extends Error {}

function shiftRanks(move: string, by: number): string {
  return move.replace(/\d+/g, (rank) => String(Number(rank) + by));
}

export class Player {
  private process: ChildProcessWithoutNullStreams | undefined;
  private onLine: ((line: string | undefined) => void) | undefined;
  /** What it said while nothing was asked. */
  private unread: string[] = [];
  private firstRank: number | undefined;

  constructor(readonly spec: PlayerSpec) {}

  /** Starts the engine if it is not running, and makes it forget the last game. */
  async newGame(): Promise<void> {
    if (!this.process) await this.start();
    this.send(this.spec.protocol === 'uci' ? 'ucinewgame' : 'setoption newgame');
    await this.ask('isready', 'readyok', START_MS);
  }

  async search(game: Game, limits: Limits, patienceMs: number): Promise<Answer> {
    const rankShift = this.firstRank ?? 0;
    const moves = game.history().map((move) => shiftRanks(move, rankShift));
    this.send(
      `position fen ${game.startFen}${moves.length > 0 ? ` moves ${moves.join(' ')}` : ''}`,
    );
    const startedAt = performance.now();
    const lines = await this.ask(`go ${this.goFields(game, limits)}`, /^(no)?bestmove/, patienceMs);
    const elapsedMs = performance.now() - startedAt;
    const last = (pattern: RegExp): RegExpExecArray | null =>
      pattern.exec(lines.findLast((line) => pattern.test(line)) ?? '');
    const [, unit, value] = last(/ score (cp |mate )?(-?\d+)/) ?? [];
    const mate = unit === 'mate ' ? Number(value) : undefined;
    const score = mate === undefined ? Number(value) : 30_000 * Math.sign(mate);
    return {
      move: shiftRanks(lines[lines.length - 1].split(/\s+/)[1] ?? 'none', -rankShift),
      score: value === undefined ? undefined : score,
      nodes: Number(last(/ nodes (\d+)/)?.[1] ?? 0),
      elapsedMs,
    };
  }

  /** The length of the first mate that it announces for itself within a time, or 0. */
  async seekMate(game: Game, movetime: number): Promise<number> {
    this.send(`position fen ${game.startFen}`);
    const lines = await this.ask(
      `go movetime ${movetime}`,
      /score mate [1-9]\d* (?!upperbound)|^bestmove/,
      START_MS,
    );
    const mate = /score mate (\d+)/.exec(lines[lines.length - 1]);
    if (mate) await this.ask('stop', /^bestmove/, START_MS);
    return Number(mate?.[1] ?? 0);
  }

  /** Sends a command, and gives the lines up to and including the one that ends the answer. */
  ask(command: string, end: string | RegExp, patienceMs: number): Promise<string[]> {
    return new Promise((resolve, reject) => {
      const lines: string[] = [];
      const fail = (reason: string): void => {
        clearTimeout(timer);
        this.stop();
        reject(new PlayerFailure(`${this.spec.name} ${reason} after "${command}"`));
      };
      const timer = setTimeout(() => fail('did not answer'), patienceMs);
      this.onLine = (line) => {
        if (line === undefined) return fail('ended');
        lines.push(line);
        if (!line.match(end)) return;
        clearTimeout(timer);
        this.onLine = undefined;
        resolve(lines);
      };
      if (this.process) this.send(command);
      else fail('ended');
      for (const line of this.unread.splice(0)) this.hear(line);
    });
  }

  send(line: string): void {
    this.process?.stdin.write(`${line}\n`);
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  stop(): void {
    this.process?.kill('SIGKILL');
    this.process = this.onLine = undefined;
    this.unread = [];
  }

  private hear(line: string): void {
    if (this.onLine) this.onLine(line);
    else this.unread.push(line);
  }

  private async start(): Promise<void> {
    const { command, protocol, options } = this.spec;
    const child = spawn(command[0], command.slice(1));
    const ended = (): void => {
      if (this.process !== child) return;
      this.process = undefined;
      this.onLine?.(undefined);
    };
    this.process = child;
    child.on('error', ended).on('close', ended);
    child.stdin.on('error', ended);
    child.stderr.resume();
    createInterface(child.stdout).on('line', (line) => this.process === child && this.hear(line));
    await this.ask(protocol, `^${protocol}ok`, START_MS);
    if (protocol === 'ucci') this.send('setoption usemillisec true');
    for (const [name, value] of Object.entries(options)) {
      this.send(
        protocol === 'uci' ? `setoption name ${name} value ${value}` : `setoption ${name} ${value}`,
      );
    }
    const refusal = (await this.ask('isready', 'readyok', START_MS)).find((line) =>
      /string error/.test(line),
    );
    if (refusal) throw new Error(`${this.spec.name}: ${refusal}`);
    // No first move is legal in both ways of numbering the ranks.
    const start = new Game();
    this.firstRank ??= start.isLegal((await this.search(start, { depth: 1 }, START_MS)).move)
      ? 0
      : 1;
  }

  private goFields(game: Game, limits: Limits): string {
    let fields: Record<string, number | undefined> = limits;
    if (this.spec.protocol === 'ucci') {
      const { movetime, nodes, depth, wtime, btime, winc, binc } = limits;
      const [time, increment] = game.turn() === 'red' ? [wtime, winc] : [btime, binc];
      fields = movetime ? { time: movetime, movestogo: 1 } : { nodes, depth, time, increment };
    }
    return Object.entries(fields)
      .flatMap(([name, value]) => (value === undefined ? [] : `${name} ${Math.floor(value)}`))
      .join(' ');
  }
}
