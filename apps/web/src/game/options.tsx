// The choices that a game on this device and an online room have in common.
import { HANDICAPS, type Handicap, RULE_SET_NAMES, type RuleSetName, START_FEN } from '@xq/rules';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { common } from '../base/i18n/common.ts';
import { Choice, Select } from '../base/ui/fields.tsx';
import { Icon } from '../base/ui/icon.tsx';
import { PieceImage } from './drawing.tsx';
import { t } from './option-messages.ts';
import { loadRules } from './rule-sets.ts';

export type SideChoice = 'red' | 'black' | 'random';

interface FieldProps<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function SideField(props: FieldProps<SideChoice>): VNode {
  const options = (['red', 'random', 'black'] as const).map((side) => ({
    value: side,
    label: common(side),
    picture:
      side === 'random' ? <Icon shape="flip" /> : <PieceImage piece={{ side, role: 'king' }} />,
  }));
  return <Choice label={t('side')} options={options} {...props} />;
}

export function RulesField(props: FieldProps<RuleSetName>): VNode {
  const options = RULE_SET_NAMES.map((name) => ({ value: name, label: t(name) }));
  useEffect(() => void loadRules(props.value), [props.value]);
  return <Select label={t('rules')} options={options} note={t(`${props.value}Note`)} {...props} />;
}

export function handicapOf(fen: string): Handicap | undefined {
  return (Object.keys(HANDICAPS) as Handicap[]).find((name) => HANDICAPS[name] === fen);
}

/** Chooses the starting FEN. `own` is a position from the editor. */
export function StartField({ own, ...props }: FieldProps<string> & { own?: string }): VNode {
  const options = [
    ...(own && own !== START_FEN && !handicapOf(own)
      ? [{ value: own, label: t('ownPosition') }]
      : []),
    { value: START_FEN, label: t('noHandicap') },
    ...Object.entries(HANDICAPS).map(([name, fen]) => ({ value: fen, label: t(name as Handicap) })),
  ];
  return <Select label={t('handicap')} options={options} {...props} />;
}
