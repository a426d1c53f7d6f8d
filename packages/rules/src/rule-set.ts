import { RulesError, show } from './errors.ts';

/** The points on which rule books differ. Plain data, fit to be stored with a game as JSON. */
export interface RuleSet {
  /** The version of this shape. Version 1 has no `ruleBook`, and is judged by `wxf`. */
  readonly version: 1 | 2;
  readonly name: string;
  /** The game is drawn after this many plies without a capture. */
  readonly moveLimit: number;
  /** How many of each side's checks count towards the limit; `null` for all. */
  readonly countedChecks: number | null;
  /** Whether a pawn across the river can be the victim of a perpetual chase. */
  readonly pawnsChased: boolean;
  /** From version 2: whose rules on repetition apply. `cxa` needs `import '@xq/rules/china'`. */
  readonly ruleBook?: RuleBookName;
  /** For `cxa`: up to move 25, Red must vary from a repetition that would be drawn. */
  readonly openingClause?: boolean;
}

const RULE_BOOKS = ['wxf', 'cxa', 'tiantian'] as const;

/** The World Xiangqi Rules, China's national rules, or the house rules of the app 天天象棋. */
export type RuleBookName = (typeof RULE_BOOKS)[number];

/** The names of the built-in rule sets. */
export const RULE_SET_NAMES = Object.freeze([
  'standard',
  'tournament',
  'simple',
  'china',
  'tiantian',
] as const);

/** The name of a built-in rule set. */
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

const standard: RuleSet = Object.freeze({
  version: 1,
  name: 'standard',
  moveLimit: 120,
  countedChecks: null,
  pawnsChased: true,
});

function variant(changes: Partial<RuleSet>): RuleSet {
  return Object.freeze({ ...standard, ...changes });
}

/**
 * The built-in rule sets. `standard` is the default. `china` is not enumerable, so a program that
 * lists the keys gets only those that work without importing `@xq/rules/china`.
 */
export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = Object.freeze(
  Object.defineProperty(
    {
      standard,
      tournament: variant({ name: 'tournament', moveLimit: 100, countedChecks: 10 }),
      simple: variant({ name: 'simple', pawnsChased: false }),
      china: variant({
        version: 2,
        name: 'china',
        countedChecks: 10,
        ruleBook: 'cxa',
        openingClause: false,
      }),
      tiantian: variant({ version: 2, name: 'tiantian', countedChecks: 10, ruleBook: 'tiantian' }),
    },
    'china',
    { enumerable: false },
  ),
);

/** The rule book that judges a rule set's repetitions. */
export function ruleBookOf(rules: RuleSet): RuleBookName {
  return (rules.version === 2 && rules.ruleBook) || 'wxf';
}

function isCount(value: unknown, least: number): boolean {
  return Number.isInteger(value) && (value as number) >= least;
}

function faultOf(rules: Partial<RuleSet> | null): string | undefined {
  if (typeof rules !== 'object' || rules === null) {
    return `expected ${RULE_SET_NAMES.join(', ')}, or a rule set's value`;
  }
  if (rules.version !== 1 && rules.version !== 2) return 'version must be 1 or 2';
  if (rules.version === 2) {
    if (!RULE_BOOKS.includes(rules.ruleBook as RuleBookName)) {
      return `ruleBook must be ${RULE_BOOKS.join(', ')}`;
    }
    if (typeof (rules.openingClause ?? false) !== 'boolean')
      return 'openingClause must be a boolean';
  }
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
