import { type Position, toOf } from '@xq/rules/core';
import { MAX_EVALUATION, MAX_HEIGHT } from '../score.ts';
import { Classical } from './classical.ts';
import { FULL_CHANCES, winningChances } from './endings.ts';
import { MATERIAL_UNIT, materialOf, phaseOf } from './material.ts';
import type { Network } from './network.ts';

/** Follows the search along its line, and scores the position at its end. */
export class Evaluator {
  /** By height. */
  readonly material: Int32Array = new Int32Array(MAX_HEIGHT + 2);
  private readonly classical: Classical = new Classical();
  private network: Network | undefined = undefined;

  /** Starts at a root. Without a network, the classical evaluation is used. */
  reset(position: Position, network: Network | undefined): void {
    this.material[0] = materialOf(position.squares);
    this.network = network;
    network?.reset(position);
  }

  /** Notes a move that is about to be made at a height. */
  push(position: Position, move: number, height: number): void {
    this.material[height + 1] = this.material[height] - MATERIAL_UNIT[position.board[toOf(move)]];
    this.network?.push(position, move, height);
  }

  pushNull(height: number): void {
    this.material[height + 1] = this.material[height];
    this.network?.pushNull(height);
  }

  evaluate(position: Position, height: number): number {
    const { side } = position;
    const material = this.material[height];
    const score =
      this.network === undefined
        ? this.classical.evaluate(position, material)
        : this.network.evaluate(side, phaseOf(material), height);
    const chances = winningChances(position.squares, material, score > 0 ? side : side ^ 1);
    const scaled = ((score * chances) / FULL_CHANCES) | 0;
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, scaled));
  }
}
