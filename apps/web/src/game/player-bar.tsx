import type { Piece, Side } from '@xq/rules';
import type { ComponentChildren, VNode } from 'preact';
import { common } from '../base/i18n/common.ts';
import { PieceImage } from './drawing.tsx';
import { t } from './messages.ts';
import { pieceName } from './wording.ts';
import './player-bar.css';

interface PlayerBarProps {
  side: Side;
  name: string;
  /** Beside the name: a level, a connection state. */
  detail?: ComponentChildren;
  /** It is this side's turn. */
  active?: boolean;
  /** A word or two at the end of the bar, such as a `Status`. */
  status?: ComponentChildren;
  /** From `capturedBy`. */
  captured?: readonly Piece[];
  /** A `Clock`. */
  clock?: ComponentChildren;
}

function Captured({ pieces }: { pieces: readonly Piece[] }): VNode {
  const kinds = pieces.filter((piece, index) => piece.role !== pieces[index - 1]?.role);
  const label = t('captured', { pieces: pieces.map(pieceName).join(', ') });
  return (
    <div class="captured" role="img" aria-label={label}>
      {kinds.map((piece) => {
        const count = pieces.filter((other) => other.role === piece.role).length;
        return (
          <span key={piece.role}>
            <PieceImage piece={piece} />
            {count > 1 && count}
          </span>
        );
      })}
    </div>
  );
}

export function PlayerBar({
  side,
  name,
  detail,
  active,
  status,
  captured,
  clock,
}: PlayerBarProps): VNode {
  return (
    <div class="player" data-side={side} data-active={active || undefined}>
      <PieceImage piece={{ side, role: 'king' }} alt={common(side)} />
      <div class="player-text">
        <div class="player-name">
          <b>{name}</b>
          {detail && <span>{detail}</span>}
          {status}
        </div>
        {captured && captured.length > 0 && <Captured pieces={captured} />}
      </div>
      {clock}
    </div>
  );
}

interface StatusProps {
  /** `busy` adds moving dots; `alarm` is for check. */
  tone?: 'busy' | 'alarm';
  children: ComponentChildren;
}

export function Status({ tone, children }: StatusProps): VNode {
  return (
    <em class="status" data-tone={tone}>
      {children}
      {tone === 'busy' && [0, 1, 2].map((dot) => <i key={dot} />)}
    </em>
  );
}
