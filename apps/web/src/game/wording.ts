import type { BoardLabels } from '@xq/board';
import { formatMove } from '@xq/notation/moves';
import type { Game, MoveErrorCode, Piece } from '@xq/rules';
import { common } from '../base/i18n/common.ts';
import { language } from '../base/i18n/messages.ts';
import { notation, notationSetting } from './look.ts';
import { t } from './messages.ts';
import { gameAt } from './position.ts';

/** In Chinese, these have another character on Black's side. */
const BLACK_NAMES = {
  king: 'blackKing',
  advisor: 'blackAdvisor',
  elephant: 'blackElephant',
  pawn: 'blackPawn',
} as const;

export function roleName({ side, role }: Piece): string {
  if (side === 'red' || role === 'horse' || role === 'chariot' || role === 'cannon') return t(role);
  return t(BLACK_NAMES[role]);
}

export function pieceName(piece: Piece): string {
  return t(piece.side === 'red' ? 'redPiece' : 'blackPiece', { role: roleName(piece) });
}

export function readsChinese(): boolean {
  return language.value === 'hans' || language.value === 'hant';
}

export function boardLabels(): BoardLabels {
  return {
    board: t('board'),
    point: ({ square, piece, selected, destination }) =>
      [square, piece && pieceName(piece), selected && t('selected'), destination && t('reachable')]
        .filter(Boolean)
        .join(', '),
  };
}

/** The game's last move, for a screen reader. */
export function spokenMove(game: Game): string {
  const last = game.history({ verbose: true }).at(-1);
  if (!last) return '';
  const { move, piece, from, to, captured, check } = last;
  const path =
    readsChinese() && notationSetting.value === 'chinese'
      ? `${common(piece.side)} ${formatMove(gameAt(game, game.ply() - 1).fen(), move, notation.value)}`
      : t('spokenMove', { piece: pieceName(piece), from, to });
  return [path, captured && t('takes', { piece: pieceName(captured) }), check && t('check')]
    .filter(Boolean)
    .join(', ');
}

/** Why a move is refused; nothing for slips that need no explaining. */
export function refusalText(game: Game, move: string): string | undefined {
  const error = game.whyIllegal(move);
  return moveFaultText(error?.code, error?.cap);
}

export function moveFaultText(
  code: MoveErrorCode | undefined,
  cap: number = 0,
): string | undefined {
  const isSlip =
    code === 'bad-move-text' ||
    code === 'no-piece' ||
    code === 'own-piece' ||
    code === 'wrong-turn';
  if (!code || isSlip) return undefined;
  const isCap =
    code === 'too-many-checks' || code === 'too-many-chases' || code === 'too-many-attacks';
  return isCap ? t(code, { cap }) : t(code);
}
