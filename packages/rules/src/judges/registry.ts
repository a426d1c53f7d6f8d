import { RulesError } from '../errors.ts';
import { type RuleBookName, ruleBookOf } from '../rule-set.ts';
import type { JudgedGame, RuleBook } from './rule-book.ts';
import { TiantianRules } from './tiantian.ts';
import { WorldRules } from './wxf.ts';

/** China's is too large for the main entry, so `@xq/rules/china` adds it. */
export const RULE_BOOKS: Partial<Record<RuleBookName, new (game: JudgedGame) => RuleBook>> = {
  wxf: WorldRules,
  tiantian: TiantianRules,
};

export function createRuleBook(game: JudgedGame): RuleBook {
  const Book = RULE_BOOKS[ruleBookOf(game.rules)];
  if (Book) return new Book(game);
  const reason = "import '@xq/rules/china' first";
  throw new RulesError('bad-rule-set', game.rules.name, reason, 'Unloaded rule set');
}
