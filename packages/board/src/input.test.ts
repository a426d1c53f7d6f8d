import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEGAL, POSITION, piecesOf } from '../test/pieces.ts';
import { toggleArrow } from './arrows.ts';
import { pointOf } from './geometry.ts';
import { Input } from './input.ts';

function setUp(options = {}, ...callbacks: string[]) {
  const events = [];
  const input = new Input();
  const listeners = ['onMove', 'onRefuse', ...callbacks].map((name) => [
    name,
    (value) => events.push([name, value]),
  ]);
  input.configure({
    pieces: piecesOf(POSITION),
    movable: 'red',
    legalMoves: LEGAL,
    ...Object.fromEntries(listeners),
    ...options,
  });
  const at = (place) =>
    typeof place === 'string' ? pointOf(place, input.options.orientation) : place;
  const drag = (from, to, ...how) => {
    input.press(at(from), ...how);
    input.move(at(to));
    input.release(at(to));
  };
  const tap = (...places) => {
    for (const place of places) drag(place, place);
  };
  return { input, events, tap, drag };
}

const OUTSIDE = { x: -80, y: 400 };

describe.each(['red', 'black'])('with %s at the bottom', (orientation) => {
  it('moves by two taps, and shows the move at once', () => {
    const { input, events, tap } = setUp({ orientation });
    tap('h2');
    expect(input.destinations()).toEqual(['e2', 'h9']);
    tap('h9');
    expect(events).toEqual([['onMove', 'h2h9']]);
    expect(input.options.pieces).toEqual(piecesOf('Ke0 Ch9 Nb0 kd9 pe6'));
    expect(input.selected).toBeUndefined();
  });

  it('moves by a drag that ends roughly on the point', () => {
    const { events, drag } = setUp({ orientation });
    const { x, y } = pointOf('e2', orientation);
    drag('h2', { x: x + 45, y: y - 45 });
    expect(events).toEqual([['onMove', 'h2e2']]);
  });
});

describe('selection', () => {
  it('passes to another piece of the same side, and ends on a second tap', () => {
    const { events, tap } = setUp({}, 'onSelect');
    tap('h2', 'b0', 'b0');
    expect(events.map(([, square]) => square)).toEqual(['h2', 'b0', undefined]);
  });

  it('ends on an illegal target, which is reported', () => {
    const { input, events, tap, drag } = setUp();
    tap('h2', 'e6');
    drag('b0', 'b5');
    expect(events).toEqual([
      ['onRefuse', 'h2e6'],
      ['onRefuse', 'b0b5'],
    ]);
    expect(input.selected).toBeUndefined();
    expect(input.options.pieces).toEqual(piecesOf(POSITION));
  });

  it('ignores a tap far from any point', () => {
    const { input, events, tap } = setUp();
    const { x, y } = pointOf('e2');
    tap('h2', { x: x + 48, y: y + 48 }, { x: 3, y: 3 });
    expect([input.selected, events]).toEqual(['h2', []]);
  });

  it('survives a drag that comes home, but not one that leaves the board', () => {
    const { input, events, drag } = setUp();
    input.press(pointOf('h2'));
    input.move(pointOf('e2'));
    expect(input.drag()).toMatchObject({ from: 'h2', over: 'e2' });
    input.release(pointOf('h2'));
    expect(input.selected).toBe('h2');
    drag('h2', OUTSIDE);
    expect([input.selected, events]).toEqual([undefined, []]);
  });

  it.each([
    ['red', 'red', 'h2'],
    ['red', 'black', undefined],
    ['both', 'black', 'h9'],
    ['none', 'red', undefined],
  ])('with %s movable and %s to move takes %s', (movable, turn, expected) => {
    const { input } = setUp({ movable, turn });
    const taken = ['h2', 'h9'].filter((square) => input.canPickUp(square));
    expect(taken).toEqual(expected ? [expected] : []);
  });

  it.each([
    ['is captured', { pieces: piecesOf('Ke0 nh2') }],
    ['can no longer move', { movable: 'none' }],
  ])('lets go of a dragged piece that %s', (_, changes) => {
    const { input, events } = setUp();
    input.press(pointOf('h2'));
    input.move(pointOf('e2'));
    input.configure(changes);
    input.release(pointOf('e2'));
    expect([input.selected, events]).toEqual([undefined, []]);
  });
});

describe('premoves', () => {
  it('are reported without moving the piece, and cancelled by a tap', () => {
    const { input, events, tap } = setUp({ turn: 'black' }, 'onPremove');
    tap('h2', 'h5');
    input.configure({ premove: 'h2h5' });
    tap('a5', 'a5');
    expect(events).toEqual([
      ['onPremove', 'h2h5'],
      ['onPremove', undefined],
    ]);
    expect(input.options.pieces).toEqual(piecesOf(POSITION));
  });

  it('keep to the given targets', () => {
    const { events, drag } = setUp({ turn: 'black', premoveTargets: () => ['h5'] }, 'onPremove');
    drag('h2', 'a5');
    drag('h2', 'h5');
    expect(events).toEqual([['onPremove', 'h2h5']]);
  });

  it('become a move when the turn arrives during the drag', () => {
    const { input, events } = setUp({ turn: 'black' }, 'onPremove');
    input.press(pointOf('h2'));
    input.move(pointOf('f2'));
    input.configure({ turn: 'red', pieces: piecesOf('Ke0 Ch2 Nb0 kd9 ng7 pe6') });
    input.release(pointOf('e2'));
    expect(events).toEqual([['onMove', 'h2e2']]);
  });
});

describe('drawing', () => {
  it('uses the right button, which first clears a selection', () => {
    const { events, tap, drag } = setUp({}, 'onDraw');
    tap('h2');
    drag('a0', 'a5', true);
    drag('a0', 'a5', true, 'red');
    expect(events).toEqual([['onDraw', { from: 'a0', to: 'a5', color: 'red' }]]);
  });

  it('takes over finger and keyboard in drawing mode', () => {
    const { input, events, drag } = setUp({ drawing: true }, 'onDraw');
    drag('h2', 'e2');
    input.activate('a5');
    input.activate('b5');
    expect(events.map(([name, { from, to }]) => name + from + to)).toEqual([
      'onDrawh2e2',
      'onDrawa5b5',
    ]);
  });

  it('adds, recolours and removes an arrow', () => {
    const arrow = { from: 'a0', to: 'a1' };
    expect(toggleArrow([], arrow)).toEqual([arrow]);
    expect(toggleArrow([arrow], { ...arrow, color: 'red' })).toEqual([{ ...arrow, color: 'red' }]);
    expect(toggleArrow([arrow], { ...arrow, color: 'green' })).toEqual([]);
  });
});

describe('an editor', () => {
  it('moves any piece anywhere, and removes one dragged off', () => {
    const { events, tap, drag } = setUp({ pieces: piecesOf('Ke0 kd9 pe6') }, 'onEdit');
    tap('d9', 'a4');
    drag('e6', OUTSIDE);
    expect(events).toEqual([
      ['onEdit', piecesOf('Ke0 ka4 pe6')],
      ['onEdit', piecesOf('Ke0 ka4')],
    ]);
  });

  it('places, replaces and removes with a brush, and still drags', () => {
    const brush = { side: 'red', role: 'chariot' };
    const { input, tap, drag } = setUp({ pieces: piecesOf('Ke0 pe6 Ra0'), brush }, 'onEdit');
    tap('i0', 'e6', 'a0');
    drag('e0', 'e1');
    expect(input.options.pieces).toEqual(piecesOf('Ke1 Re6 Ri0'));
    input.configure({ brush: 'erase' });
    tap('e1');
    expect(input.options.pieces).toEqual(piecesOf('Re6 Ri0'));
  });
});

it('reports only legal moves, whatever the pointer does', () => {
  const place = fc.oneof(
    fc.constantFrom('h2', 'e2', 'h9', 'b0', 'c2', 'e6').map((square) => pointOf(square)),
    fc.record({ x: fc.integer({ min: -200, max: 1200 }), y: fc.integer({ min: -200, max: 1200 }) }),
  );
  const step = fc.tuple(
    fc.constantFrom('press', 'press', 'move', 'release', 'release', 'abandon'),
    place,
  );
  let moves = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), (steps) => {
      const { input, events } = setUp();
      for (const [action, point] of steps) input[action](point);
      for (const [name, move] of events) expect(LEGAL.includes(move)).toBe(name === 'onMove');
      moves += events.filter(([name]) => name === 'onMove').length;
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(moves).toBeGreaterThan(10);
});
