import { RulesError, show } from './errors.ts';

/** The points on which rule books differ. Plain data, fit to be stored with a game as JSON. */
export interface RuleSet {
  /** The version of this shape. */
  readonly version: 1;
  readonly name: string;
  /** The game is drawn after this many plies without a capture. */
  readonly moveLimit: number;
  /** How many of each side's checks count towards the limit; `null` for all. */
  readonly countedChecks: number | null;
  /** Whether a pawn across the river can be the victim of a perpetual chase. */
  readonly pawnsChased: boolean;
}

/** The names of the built-in rule sets. */
export const RULE_SET_NAMES = Object.freeze(['standard', 'tournament', 'simple'] as const);

/** The name of a built-in rule set. */
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

const standard: RuleSet = Object.freeze({
  version: 1,
  name: 'standard',
  moveLimit: 120,
  countedChecks: null,
  pawnsChased: true,
});

/** The built-in rule sets. `standard` is the default. */
export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = Object.freeze({
  standard,
  tournament: Object.freeze({ ...standard, name: 'tournament', moveLimit: 100, countedChecks: 10 }),
  simple: Object.freeze({ ...standard, name: 'simple', pawnsChased: false }),
});

function isCount(value: unknown, least: number): boolean {
  return Number.isInteger(value) && (value as number) >= least;
}

function faultOf(rules: Partial<RuleSet> | null): string | undefined {
  if (typeof rules !== 'object' || rules === null) {
    return `expected ${RULE_SET_NAMES.join(', ')}, or a rule set's value`;
  }
  if (rules.version !== 1) return 'version must be 1';
  if (typeof rules.name !== 'string') return 'name must be text';
  if (!isCount(rules.moveLimit, 1)) return 'moveLimit must be a whole number from 1';
  if (rules.countedChecks !== null && !isCount(rules.countedChecks, 0)) {
    return 'countedChecks must be null or a whole number';
  }
  return typeof rules.pawnsChased === 'boolean' ? undefined : 'pawnsChased must be a boolean';
}

export function resolveRuleSet(rules: RuleSet | RuleSetName = standard): RuleSet {
  if (typeof rules === 'string' && Object.hasOwn(RULE_SETS, rules)) return RULE_SETS[rules];
  const fault = faultOf(rules as RuleSet);
  if (fault) throw new RulesError('bad-rule-set', show(rules), fault, 'Invalid rule set');
  return Object.freeze({ ...(rules as RuleSet) });
}
