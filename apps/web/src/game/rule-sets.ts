import { RULE_SET_NAMES, type RuleSetName } from '@xq/rules';

/** The rule set of a stored name, which a later release may have written. */
export function ruleSetNamed(name: string | null | undefined): RuleSetName {
  return RULE_SET_NAMES.find((known) => known === name) ?? 'standard';
}
