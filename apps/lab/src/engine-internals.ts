// Training needs parts of the engine that it does not export, so they are bundled from its source.
export { Classical, type Placement } from '../../../packages/engine/src/eval/classical.ts';
export { FULL_CHANCES, winningChances } from '../../../packages/engine/src/eval/endings.ts';
export { FULL_PHASE, materialOf, phaseOf } from '../../../packages/engine/src/eval/material.ts';
export * from '../../../packages/engine/src/eval/network-file.ts';
export * as terms from '../../../packages/engine/src/eval/terms.ts';
export * from '../../../packages/engine/src/points.ts';
export { LOGISTIC_SCALE } from '../../../packages/engine/src/score.ts';
