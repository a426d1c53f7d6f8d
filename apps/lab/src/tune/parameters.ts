import { SearchParameters } from '@xq/engine/internal';

export type Parameters = Partial<SearchParameters>;

export const DEFAULTS = new SearchParameters();

const NEVER_DEPTH = 200;
const NEVER_SCORE = 30_000;

/** For each feature of the search, the values that switch it off. */
export const FEATURES: Record<string, Parameters> = {
  'aspiration-windows': { aspirationWindow: NEVER_SCORE },
  'reverse-futility': { reverseFutilityDepth: 0 },
  'null-move': { nullMoveDepth: NEVER_DEPTH },
  'no-table-move-reduction': { noTableMoveDepth: NEVER_DEPTH },
  'singular-extensions': { singularDepth: NEVER_DEPTH },
  'single-reply-extension': { singleReplyExtension: 0 },
  'check-run-extension': { checkRunDepth: 0 },
  'check-cycles': { checkCycles: 0 },
  'late-move-pruning': { lateMoveCount: NEVER_DEPTH },
  'history-pruning': { historyPruningDepth: 0 },
  futility: { futilityBase: NEVER_SCORE },
  'exchange-pruning': { exchangePerPly: NEVER_SCORE },
  'late-move-reductions': { reductionBase: 0, reductionFactor: 0 },
  'capture-futility': { captureFutilityPerPly: NEVER_SCORE },
  'fail-high-reduction': { failHighReduction: 0 },
  'raised-alpha-reduction': { raisedAlphaDepth: NEVER_DEPTH },
  'reductions-by-evaluation': { shortfallReduction: 0, correctionExtension: 0 },
  'hindsight-extension': { hindsightPlies: NEVER_DEPTH },
  'losing-moves-last': { losingMovePenalty: 0 },
  'sacrifices-by-history': { sacrificeAllowance: 0 },
  'quiescence-limit': { quiescenceCaptures: NEVER_DEPTH },
  policy: { policy: 0 },
  'evaluation-history': { evaluationBonus: 0 },
  'fail-low-history': { failLowBonus: 0 },
  corrections: {
    materialCorrection: 0,
    structureCorrection: 0,
    officersCorrection: 0,
    lastMovesCorrection: 0,
  },
  'checks-first': { checkOrderBonus: 0 },
  'delta-pruning': { deltaMargin: NEVER_SCORE },
};

function knownName(name: string): string {
  if (Object.hasOwn(DEFAULTS, name)) return name;
  throw new Error(`"${name}" is no parameter. They are: ${Object.keys(DEFAULTS).join(', ')}`);
}

/** Reads `name=value,name=value`. */
export function parseParameters(text: string): Parameters {
  const entries = text.split(',').map((setting) => {
    const [, name, value] = /^\s*(\w+)\s*=\s*(-?\d+)\s*$/.exec(setting) ?? [];
    if (name === undefined) throw new Error(`"${setting}" is not NAME=WHOLE-NUMBER`);
    return [knownName(name), Number(value)];
  });
  return Object.fromEntries(entries);
}

export function formatParameters(parameters: Parameters): string {
  return Object.entries(parameters)
    .map(([name, value]) => `${name}=${value}`)
    .join(',');
}
