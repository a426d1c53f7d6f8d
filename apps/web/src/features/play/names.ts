import type { Side } from '@xq/rules';
import { common } from '../../base/i18n/common.ts';
import type { Match } from './match.ts';
import { t } from './messages.ts';

export const LEVEL_KEYS = ['level1', 'level2', 'level3', 'level4', 'level5', 'level6'] as const;

export function playerOf(match: Match, side: Side): { name: string; level?: string } {
  const { mode, levels } = match.setup;
  if (match.isComputer(side))
    return { name: t('computer'), level: t(LEVEL_KEYS[levels[side] - 1]) };
  return { name: common(mode === 'computer' ? 'you' : side) };
}
