// The WebAssembly module's exports: the methods of one `Searcher`.
import { Searcher } from '../src/core/searcher.ts';

// Imports: where the host has put these arrays.
declare const tableAddress: usize;
declare const weightsAddress: usize;

const searcher = new Searcher(
  changetype<Int32Array>(tableAddress),
  changetype<Int16Array>(weightsAddress),
);

/** The fields of `SearchParameters` lie in the order of their declaration. */
export function setParameter(index: number, value: number): void {
  store<i32>(changetype<usize>(searcher.state.parameters) + 4 * index, value);
}

export function clear(): void {
  searcher.clear();
}

export function setRules(moveLimit: number, countedChecks: number, pawnsChased: boolean): void {
  searcher.setRules(moveLimit, countedChecks, pawnsChased);
}

export function place(piece: number, square: number): void {
  searcher.place(piece, square);
}

export function start(side: number, quietPlies: number): void {
  searcher.start(side, quietPlies);
}

export function play(move: number): void {
  searcher.play(move);
}

export function setRoot(
  age: number,
  usesNetwork: boolean,
  isRaw: boolean,
  usesTables: boolean,
): void {
  searcher.setRoot(age, usesNetwork, isRaw, usesTables);
}

export function setOversight(rate: number, seed: number): void {
  searcher.setOversight(rate, seed);
}

export function overlooks(move: number): boolean {
  return searcher.overlooks(move);
}

export function evaluate(): number {
  return searcher.evaluate();
}

export function outcomeOf(move: number): number {
  return searcher.outcomeOf(move);
}

export function estimate(move: number): number {
  return searcher.estimate(move);
}

export function rootReduction(depth: number, moveCount: number, prior: number): number {
  return searcher.rootReduction(depth, moveCount, prior);
}

export function priorOf(move: number): number {
  return searcher.priorOf(move);
}

export function countLeaves(depth: number): number {
  return searcher.countLeaves(depth);
}

export function grant(nodes: number): void {
  searcher.grant(nodes);
}

export function nodesLeft(): number {
  return searcher.nodesLeft();
}

export function searchMove(
  move: number,
  alpha: number,
  beta: number,
  depth: number,
  rootDepth: number,
): number {
  return searcher.searchMove(move, alpha, beta, depth, rootDepth);
}

export function pvMove(ply: number): number {
  return searcher.pvMove(ply);
}

export function searchMate(triesQuiets: boolean, length: number): number {
  return searcher.searchMate(triesQuiets, length);
}

export function mateMove(triesQuiets: boolean, ply: number): number {
  return searcher.mateMove(triesQuiets, ply);
}
