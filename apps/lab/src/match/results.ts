import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { type GameResult, makeRecord, readGames, writeGame } from '@xq/notation';
import { estimate } from './elo.ts';
import type { Played } from './play.ts';

const RED_SCORES: Record<GameResult, number> = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5, '*': 0.5 };
const MISHAPS = ['time', 'illegal-move', 'failure'];

/** A match's results. The first player is Red in even games. Its PGN file is all it needs to resume. */
export class MatchResults {
  /** By game: the first player's score, and why the game ended. */
  readonly games: Map<number, { score: number; reason: string }> = new Map();

  constructor(
    private readonly names: readonly string[],
    private readonly event: string,
    private readonly file: string | undefined,
  ) {
    if (file === undefined || !existsSync(file)) return;
    const text = readFileSync(file, 'utf8');
    const whole = /^.*\n(?:1-0|0-1|1\/2-1\/2)\n\n/s.exec(text)?.[0] ?? '';
    const games = whole === '' ? [] : readGames(whole).games;
    if (games.some(({ tags }) => tags.Event !== event) || (whole === '' && text !== '')) {
      throw new Error(`${file} holds another match, so this one cannot resume from it`);
    }
    for (const { tags, result } of games)
      this.note(Number(tags.Round) - 1, result, tags.Termination);
    // A game that was cut off while it was being written is played again.
    truncateSync(file, Buffer.byteLength(whole));
  }

  add(index: number, { moves, winner, reason }: Played): void {
    const result = winner === 'red' ? '1-0' : winner === 'black' ? '0-1' : '1/2-1/2';
    this.note(index, result, reason);
    if (this.file === undefined) return;
    const [Red, Black] = index % 2 === 0 ? this.names : this.names.toReversed();
    const tags = { Event: this.event, Round: String(index + 1), Red, Black, Termination: reason };
    const { data } = writeGame(makeRecord({ moves, result, tags }), 'pgn', { notation: 'iccs' });
    appendFileSync(this.file, `${data}\n`);
  }

  /** The first player's share of each finished pair. */
  pairs(): number[] {
    return [...this.games].flatMap(([index, { score }]) => {
      const other = index % 2 === 0 ? this.games.get(index + 1) : undefined;
      return other ? (score + other.score) / 2 : [];
    });
  }

  summary(): string {
    const games = [...this.games.values()];
    const [wins, draws, losses] = [1, 0.5, 0].map(
      (of) => games.filter(({ score }) => score === of).length,
    );
    const share = ((100 * (wins + draws / 2)) / games.length).toFixed(1);
    const parts = [`${games.length} games: +${wins} =${draws} -${losses}, ${share}%`];
    if (this.pairs().length > 0) {
      const { elo, low, high } = estimate(this.pairs());
      parts.push(`Elo ${Math.round(elo)} (95%: ${Math.round(low)} to ${Math.round(high)})`);
    }
    for (const mishap of MISHAPS) {
      const [ours, theirs] = [0, 1].map(
        (of) => games.filter(({ score, reason }) => reason === mishap && score === of).length,
      );
      if (ours + theirs > 0) parts.push(`lost by ${mishap}: ${ours} and ${theirs}`);
    }
    return parts.join('; ');
  }

  private note(index: number, result: GameResult, reason: string): void {
    const score = index % 2 === 0 ? RED_SCORES[result] : 1 - RED_SCORES[result];
    this.games.set(index, { score, reason });
  }
}
