// What the lab needs for training and tuning. It is not published, and may change at any time.
export { Classical, type Placement } from './eval/classical.ts';
export { FULL_CHANCES, winningChances } from './eval/endings.ts';
export { FULL_PHASE, materialOf, phaseOf } from './eval/material.ts';
export * from './eval/network-file.ts';
export * as terms from './eval/terms.ts';
export * from './points.ts';
export { LOGISTIC_SCALE } from './score.ts';
