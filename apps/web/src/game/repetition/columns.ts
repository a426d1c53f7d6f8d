import type { Game, RuleSetName } from '@xq/rules';
import '@xq/rules/china';
import { explainRepetition, type RepetitionReport } from '@xq/rules/explain';
import { isSame } from '../../base/storage/format.ts';
import { ruleSetNamed } from '../rule-sets.ts';

/** The two WXF rule sets that differ only in their move limit say the same of any repetition. */
export type ColumnName = Exclude<RuleSetName, 'tournament'>;

export interface Column extends RepetitionReport {
  name: ColumnName;
}

const NAMES: readonly ColumnName[] = ['standard', 'simple', 'china', 'tiantian'];

export function ownColumn(game: Game): ColumnName {
  const name = ruleSetNamed(game.rules.name);
  return name === 'tournament' ? 'standard' : name;
}

/** What the game's own rule set says, or what each does. `simple` shows only where it differs. */
export function columnsOf(game: Game, isComparing: boolean): Column[] {
  const own = ownColumn(game);
  const columns = (isComparing ? NAMES : [own]).flatMap((name) => {
    const report = explainRepetition(game, name);
    return report ? [{ name, ...report }] : [];
  });
  return columns.filter(
    ({ name, moves }) => name !== 'simple' || name === own || !isSame(moves, columns[0].moves),
  );
}
