/**
 * The rules for engines: integer squares and moves, make and unmake, and no allocation.
 * Only making a `Position` validates; every other call trusts its caller.
 * @module
 */
export { Arbiter } from './arbiter.ts';
export { moveName, parseMove, parseSquare, SQUARES, squareName } from './iccs.ts';
export { reaches } from './legality.ts';
export { mirrorMove, mirrorSquare } from './mirror.ts';
export { canStand } from './placement.ts';
export * from './portable.ts';
export { Position } from './position.ts';
export { isThreat } from './threats.ts';
