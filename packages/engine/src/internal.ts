// What our own apps need for training, tuning and other engines. It is not published, and may change at any time.
export * from './core/eval/activity.ts';
export { Classical } from './core/eval/classical.ts';
export { FULL_CHANCES, winningChances } from './core/eval/endings.ts';
export * from './core/eval/inputs.ts';
export {
  BIAS_ROW,
  BUCKETS,
  bucketOf,
  ENDING_ATTACKERS,
  HEAD,
  stageOf,
} from './core/eval/layout.ts';
export { FULL_PHASE, materialOf, phaseOf } from './core/eval/material.ts';
export { Occupancy } from './core/eval/occupancy.ts';
export * from './core/eval/scales.ts';
export * as terms from './core/eval/terms.ts';
export * from './core/points.ts';
export * from './core/policy/layout.ts';
export * from './core/policy/move-terms.ts';
export * from './core/policy/policy.ts';
export { LOGISTIC_SCALE } from './core/score.ts';
export { exchangeReaches } from './core/search/exchange.ts';
export { SearchParameters } from './core/search/parameters.ts';
export { LabEngine, type LabLimits, type LabOptions } from './lab-engine.ts';
export * from './network/file.ts';
export * from './network/policy-file.ts';
export * from './network/weights.ts';
export { NETWORK_BASE64 } from './network-weights.generated.ts';
export { CHANCES_SCALE } from './score.ts';
export { createCore, createMemory } from './search-memory.ts';
export { setPosition } from './set-up.ts';
export { type GoLimits, type Program, UciClient } from './uci/outside/client.ts';
export { splitCommand } from './uci/outside/command-line.ts';
export { EngineFailure } from './uci/outside/connection.ts';
export { OutsideEngine } from './uci/outside/outside-engine.ts';
