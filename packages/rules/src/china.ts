/**
 * Importing this makes the rule set `china` work in every `Game`. It is apart from the main entry
 * because of its size.
 * @module
 */
import { ChinaRules } from './judges/china/china-rules.ts';
import { RULE_BOOKS } from './judges/registry.ts';

RULE_BOOKS.cxa = ChinaRules;
