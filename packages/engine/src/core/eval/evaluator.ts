import { Mailbox, toOf } from '@xq/rules/core';
import { Policy } from '../policy/policy.ts';
import { MAX_EVALUATION, MAX_HEIGHT } from '../score.ts';
import { Classical } from './classical.ts';
import { FULL_CHANCES, winningChances } from './endings.ts';
import { MATERIAL_UNIT, materialOf } from './material.ts';
import { Network } from './network.ts';

/** Follows the search along its line, and scores the position at its end. */
export class Evaluator {
  /** By height. */
  readonly material: Int32Array = new Int32Array(MAX_HEIGHT + 2);
  /** Whether scores are left unscaled in drawn endings and near the move limit, to train on. */
  isRaw: boolean = false;
  usesNetwork: boolean = false;
  /** Only for a search that uses the network. */
  readonly policy: Policy;
  private readonly classical: Classical = new Classical();
  private readonly network: Network;

  constructor(weights: Int16Array) {
    const network = new Network(weights);
    this.network = network;
    this.policy = new Policy(weights, network.activity.occupancy);
  }

  /** Starts at a root. */
  reset(position: Mailbox, usesNetwork: boolean, isRaw: boolean): void {
    this.material[0] = materialOf(position.squares);
    this.usesNetwork = usesNetwork;
    this.isRaw = isRaw;
    if (usesNetwork) this.network.reset(position);
  }

  /** Notes a move that is about to be made at a height. */
  push(position: Mailbox, move: number, height: number): void {
    this.material[height + 1] = this.material[height] - MATERIAL_UNIT[position.board[toOf(move)]];
    if (this.usesNetwork) this.network.push(position, move, this.material[height], height);
  }

  /** Notes that a move has just been taken back. */
  pop(position: Mailbox, move: number): void {
    if (this.usesNetwork) this.network.pop(position, move);
  }

  pushNull(height: number): void {
    this.material[height + 1] = this.material[height];
    if (this.usesNetwork) this.network.pushNull(height);
  }

  evaluate(position: Mailbox, height: number): number {
    const side = position.side;
    const material = this.material[height];
    const score = this.usesNetwork
      ? this.network.evaluate(position, material, height)
      : this.classical.evaluate(position, material);
    const chances = this.isRaw
      ? FULL_CHANCES
      : winningChances(position.squares, material, score > 0 ? side : side ^ 1);
    const scaled = ((score * chances) / FULL_CHANCES) | 0;
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, scaled));
  }
}
