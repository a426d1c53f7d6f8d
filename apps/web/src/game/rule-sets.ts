import { RULE_SET_NAMES, type RuleSetName } from '@xq/rules';
import { STALLED_AFTER_MS } from '../base/ui/lazy.tsx';

/** The rule set of a stored name, which a later release may have written. */
export function ruleSetNamed(name: string | null | undefined): RuleSetName {
  return RULE_SET_NAMES.find((known) => known === name) ?? 'standard';
}

let isChinaLoaded = false;

/** Whether a `Game` can be made under a rule set yet. China's judge is fetched when it is wanted. */
export function hasRules(name: RuleSetName): boolean {
  return name !== 'china' || isChinaLoaded;
}

/** Resolves to `hasRules`, which stays false if the judge's download fails or stalls. */
export function loadRules(name: RuleSetName): Promise<boolean> {
  if (hasRules(name)) return Promise.resolve(true);
  return new Promise((resolve) => {
    setTimeout(resolve, STALLED_AFTER_MS, false);
    import('@xq/rules/china').then(
      () => {
        isChinaLoaded = true;
        resolve(true);
      },
      () => resolve(false),
    );
  });
}
