import { readClock } from '@xq/protocol';
import { Game, START_FEN } from '@xq/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../refusal.ts';
import { carryOut } from './commands.ts';
import { Referee } from './referee.ts';
import { enter, openRoom } from './seats.ts';
import { applyChange, Step } from './state.ts';
import { dueTime, keepUp } from './upkeep.ts';

const POLICY = { graceMs: 120_000, idleMs: 1_800_000, lagMs: 300 };
const control = (parts) => ({
  baseMs: 60_000,
  incrementMs: 0,
  moveLimitMs: null,
  countdownMs: null,
  ...parts,
});

/** A room with its time and its connections in the test's hands. The host is Red. */
class Bench {
  now = 1000;
  changes = [];
  closed = new Set();
  outage = undefined;
  referee = new Referee();
  visits = 0;

  constructor(clock = null) {
    const settings = { clock, rules: 'standard', handicap: null, fen: START_FEN, listed: false };
    this.state = this.first = openRoom(
      { id: 'r', code: 'ABCD', side: 'red', settings, isQuick: false },
      this.visitor('host'),
      this.now,
    );
    this.join('guest');
  }

  get room() {
    return this.state.room;
  }

  visitor(token) {
    return { name: token, token, holder: { node: 'n', connection: `${this.visits++}` } };
  }

  run(decide) {
    const step = new Step(this.state, this.now, POLICY);
    decide(step);
    const change = step.finish();
    if (change) this.changes.push(JSON.stringify(change));
    if (change) this.state = applyChange(this.state, change);
    return change;
  }

  wait(ms) {
    this.now += ms;
    const world = {
      outageAfter: (time) => (this.outage?.ended > time ? this.outage.began : undefined),
      lossOf: ({ connection }) => (this.closed.has(connection) ? 'closed' : undefined),
      wasUpAt: () => true,
    };
    while (!this.room.closed && this.run((step) => keepUp(step, world)));
  }

  join(token) {
    this.run((step) => enter(step, this.visitor(token)));
    this.wait(0);
  }

  drop(seat) {
    this.closed.add(this.state.holders[seat]?.connection);
    this.wait(0);
  }

  /** Gives the refusal's code, if there is one. */
  send(seat, command) {
    try {
      this.run((step) => carryOut(step, { name: 'x', seat }, command, this.referee));
    } catch (error) {
      if (error instanceof Refusal) return error.code;
      throw error;
    }
  }

  play(...moves) {
    for (const move of moves) {
      const { turn, moves: played } = this.room.game;
      expect(
        this.send(turn === this.room.players.host.side ? 'host' : 'guest', {
          type: 'move',
          ply: played.length,
          move,
        }),
      ).toBeUndefined();
    }
  }

  left(side) {
    return readClock(this.room.settings.clock, this.room.game.clock, side, this.now);
  }
}

test('a bad move is refused for its reason, and changes nothing', () => {
  const bench = new Bench();
  const { state } = bench;
  const tries = [
    ['host', 0, 'a0a5'],
    ['guest', 0, 'h9g7'],
    ['host', 1, 'h2e2'],
    [null, 0, 'h2e2'],
  ];
  expect(tries.map(([seat, ply, move]) => bench.send(seat, { type: 'move', ply, move }))).toEqual([
    'illegal-move',
    'not-your-turn',
    'wrong-ply',
    'not-a-player',
  ]);
  expect(bench.state).toBe(state);
});

describe('offers', () => {
  test("a takeback needs consent, undoes the asker's move, and lapses with a move", () => {
    const bench = new Bench();
    bench.play('h2e2', 'h9g7');
    bench.send('host', { type: 'offer', kind: 'takeback' });
    expect(bench.send('host', { type: 'accept', kind: 'takeback' })).toBe('no-offer');
    bench.play('h0g2');
    expect(bench.send('guest', { type: 'accept', kind: 'takeback' })).toBe('no-offer');
    bench.send('guest', { type: 'offer', kind: 'takeback' });
    bench.send('host', { type: 'accept', kind: 'takeback' });
    bench.play('b9c7');
    expect(bench.room.game.moves).toEqual(['h2e2', 'b9c7']);
  });

  test('a draw, then a rematch with the colours swapped, then an abort', () => {
    const bench = new Bench();
    bench.play('h2e2', 'h9g7');
    expect(bench.send('host', { type: 'abort' })).toBe('not-allowed');
    for (const seat of ['host', 'guest']) bench.send(seat, { type: 'offer', kind: 'draw' });
    expect(bench.room.game.result).toEqual({ winner: null, reason: 'agreement' });
    for (const seat of ['host', 'guest']) bench.send(seat, { type: 'offer', kind: 'rematch' });
    expect(bench.room).toMatchObject({
      players: { host: { side: 'black' } },
      game: { moves: [], result: null },
    });
    bench.send('host', { type: 'abort' });
    expect(bench.room.game.result.reason).toBe('aborted');
  });
});

describe('clocks', () => {
  test('lag is forgiven up to its bound, and the increment is added', () => {
    const bench = new Bench(control({ incrementMs: 2000 }));
    bench.wait(250);
    bench.play('h2e2');
    bench.wait(5300);
    bench.play('h9g7');
    expect(bench.room.game.clock.remainingMs).toEqual({ red: 62_000, black: 57_000 });
  });

  test.each([
    [{}, 60_300],
    [{ moveLimitMs: 10_000 }, 10_300],
    [{ countdownMs: 5000 }, 65_300],
  ])('with %j the flag falls after %i ms', (parts, ms) => {
    const bench = new Bench(control(parts));
    expect(dueTime(bench.state, POLICY)).toBe(bench.now + ms);
    bench.wait(ms - 1);
    expect(bench.room.game.result).toBeNull();
    bench.wait(1);
    expect(bench.room.game.result).toEqual({ winner: 'black', reason: 'timeout' });
  });

  test('the countdown starts afresh for each move', () => {
    const bench = new Bench(control({ countdownMs: 5000 }));
    bench.wait(64_000);
    bench.play('h2e2', 'h9g7');
    expect(bench.left('red')).toEqual({ baseMs: 0, moveMs: 5000, countdown: true });
  });

  test('nobody is charged for an outage, or forfeited for it', () => {
    const bench = new Bench(control({}));
    bench.wait(10_300);
    bench.drop('guest');
    bench.outage = { began: bench.now, ended: bench.now + 3_600_000 };
    bench.wait(3_600_000);
    expect([bench.room.game.result, bench.left('red').baseMs]).toEqual([null, 50_000]);
    expect(bench.room.players.guest.deadline).toBe(bench.now + 120_000);
  });
});

describe('absence', () => {
  test('a player has 120 s to return', () => {
    const bench = new Bench();
    bench.drop('host');
    bench.wait(119_999);
    bench.join('host');
    bench.drop('host');
    bench.wait(119_999);
    expect(bench.room.game.result).toBeNull();
    bench.wait(1);
    expect(bench.room.game.result).toEqual({ winner: 'black', reason: 'abandonment' });
  });

  test('if both are gone nobody wins, even on time, and the room then expires', () => {
    const bench = new Bench(control({}));
    bench.drop('host');
    bench.wait(30_000);
    bench.drop('guest');
    bench.wait(100_000);
    bench.wait(20_000);
    expect(bench.room.game.result).toEqual({ winner: null, reason: 'abandonment' });
    bench.wait(POLICY.idleMs);
    expect(bench.room.closed).toBe(true);
  });
});

test('whatever is sent, whenever: the game stays legal, and its stored changes rebuild it', () => {
  const seat = fc.constantFrom('host', 'guest', null);
  const kind = fc.constantFrom('takeback', 'draw', 'rematch');
  const action = fc.oneof(
    {
      weight: 20,
      arbitrary: fc.record({
        type: fc.constant('move'),
        seat,
        pick: fc.nat(999),
        skew: fc.constantFrom(0, 0, 0, 1),
      }),
    },
    {
      weight: 12,
      arbitrary: fc.record({ type: fc.constantFrom('offer', 'accept', 'decline'), seat, kind }),
    },
    {
      weight: 1,
      arbitrary: fc.record({ type: fc.constantFrom('resign', 'abort', 'leave', 'chat'), seat }),
    },
    { weight: 4, arbitrary: fc.record({ type: fc.constantFrom('drop', 'join', 'join'), seat }) },
    {
      weight: 4,
      arbitrary: fc.record({
        type: fc.constant('wait'),
        ms: fc.constantFrom(1, 400, 9000, 70_000),
      }),
    },
  );
  const clock = fc.constantFrom(
    null,
    control({ incrementMs: 1000 }),
    control({ moveLimitMs: 20_000, countdownMs: 10_000 }),
  );
  const seen = new Set();
  const property = fc.property(
    clock,
    fc.array(action, { maxLength: 150, size: 'max' }),
    (chosen, actions) => {
      const bench = new Bench(chosen);
      const game = () =>
        bench.room.game.moves.reduce((replay, move) => replay.play(move) && replay, new Game());
      for (const { seat: who, pick, skew, ms, ...command } of actions) {
        const before = bench.room.game;
        const moves = [...game().legalMoves(), 'e0e5'];
        if (command.type === 'wait') bench.wait(ms);
        else if (command.type === 'drop') bench.drop(who);
        else if (command.type === 'join') bench.join(who ?? 'stranger');
        else
          bench.send(bench.state.holders[who] ? who : null, {
            ...command,
            text: 'x',
            ply: before.moves.length + skew,
            move: moves[pick % moves.length],
          });
        if (bench.room.closed) break;
        const after = bench.room.game;
        expect(after.turn).toBe(game().turn());
        expect(dueTime(bench.state, POLICY)).toBeGreaterThan(bench.now);
        if (before.result && before.id === after.id) expect(after).toEqual(before);
        if (after.clock)
          expect(Math.min(...Object.values(after.clock.remainingMs))).toBeGreaterThanOrEqual(0);
      }
      const changes = bench.changes.map((text) => JSON.parse(text));
      const events = changes.flatMap((change) => change.events);
      expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 2));
      expect(changes.reduce(applyChange, bench.first)).toEqual(bench.state);
      for (const { type, result } of events) seen.add(result?.reason ?? type);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect([...seen]).toEqual(
    expect.arrayContaining(['took-back', 'timeout', 'abandonment', 'agreement', 'resignation']),
  );
});
