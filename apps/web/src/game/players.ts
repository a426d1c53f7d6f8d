import type { Side } from '@xq/rules';
import { common } from '../base/i18n/common.ts';
import { t } from './messages.ts';

export const LEVEL_KEYS = ['level1', 'level2', 'level3', 'level4', 'level5', 'level6'] as const;

/** Who plays a game on this device. */
export interface LocalPlayers {
  /** The computer's level, for each side that it plays. */
  levels?: Partial<Record<Side, number>>;
  /** The user's side against the computer. */
  side?: Side;
}

/** A player's name in the user's language, and the computer's level. */
export function playerOf(players: LocalPlayers, side: Side): { name: string; level?: string } {
  const level = players.levels?.[side];
  if (level) return { name: t('computer'), level: t(LEVEL_KEYS[level - 1]) };
  return { name: common(side === players.side ? 'you' : side) };
}
