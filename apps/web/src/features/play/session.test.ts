import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { freshMatch, Match } from './match.ts';
import { DEFAULT_SETUP } from './saved-game.ts';
import { Session } from './session.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function open(setup = {}) {
  const answers = [];
  const newMatch = () => new Match(freshMatch({ ...DEFAULT_SETUP, ...setup }, 0));
  const world = {
    chooseMove: () => new Promise((resolve) => answers.push(resolve)),
    now: Date.now,
    onChange() {},
    onMove() {},
    onEnd: vi.fn(),
  };
  const session = new Session(newMatch(), world);
  session.setPresent(true);
  return { session, answers, world, newMatch, moves: () => session.snapshot.value.moves };
}

test.each(['undo', 'new game'])(
  'after %s, the answer to the old position is never played',
  async (action) => {
    const { session, answers, moves, newMatch } = open();
    session.play('h2e2');
    if (action === 'undo') session.undo();
    else session.start(newMatch());
    expect(moves()).toEqual([]);
    session.play('c3c4');
    answers[0]('h9g7');
    await vi.advanceTimersByTimeAsync(5000);
    expect(moves()).toEqual(['c3c4']);
    answers[1]('g6g5');
    await vi.advanceTimersByTimeAsync(0);
    expect(moves()).toEqual(['c3c4', 'g6g5']);
    session.undo();
    expect(moves()).toEqual([]);
    session.redo();
    expect(moves()).toEqual(['c3c4', 'g6g5']);
  },
);

test('the clock waits while nobody is there, and its flag falls once', async () => {
  const { session, world } = open({ mode: 'local', clock: { baseMs: 10_000, incrementMs: 0 } });
  session.play('h2e2');
  await vi.advanceTimersByTimeAsync(4000);
  session.setPresent(false);
  await vi.advanceTimersByTimeAsync(60_000);
  session.setPresent(true);
  await vi.advanceTimersByTimeAsync(5999);
  expect(session.snapshot.value.end).toBeUndefined();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(session.snapshot.value.end).toEqual({ winner: 'red', reason: 'timeout' });
  expect(world.onEnd).toHaveBeenCalledOnce();
});
