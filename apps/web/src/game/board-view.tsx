import { type Board, type BoardOptions, createBoard } from '@xq/board';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { language } from '../base/i18n/messages.ts';
import { dismissMessage } from '../base/ui/toast.tsx';
import { checkCue } from './feedback.ts';
import { look } from './look.ts';
import { t } from './messages.ts';
import { boardLabels } from './wording.ts';
import './board-view.css';

export interface BoardViewProps extends Omit<BoardOptions, 'onMove'> {
  /** Once this returns, or its promise settles, the board shows `pieces` again. */
  onMove?(move: string): unknown;
  /** Any press on the board, whether or not it takes moves. */
  onTouch?(): void;
}

/** The board in the user's look and language. A prop that is left out takes its default. */
export function BoardView({ onMove, onTouch, ...props }: BoardViewProps): VNode {
  const container = useRef<HTMLDivElement>(null);
  const board = useRef<Board>(null);
  const given = useRef<BoardOptions>({});
  const [, redraw] = useState({});
  const labels = useMemo(boardLabels, [language.value]);
  const options: BoardOptions = {
    ...look.value,
    labels,
    ...props,
    async onMove(move) {
      dismissMessage();
      await onMove?.(move);
      redraw({});
    },
  };

  useLayoutEffect(() => {
    const dropped = Object.fromEntries(Object.keys(given.current).map((key) => [key, undefined]));
    given.current = options;
    if (board.current) board.current.set({ ...dropped, ...options });
    else if (container.current) board.current = createBoard(container.current, options);
  });
  useLayoutEffect(() => () => board.current?.destroy(), []);

  return (
    <div class="board-view">
      <div ref={container} onPointerDown={onTouch} />
      {checkCue.value > 0 && (
        <div key={checkCue.value} class="check-cue" aria-hidden="true">
          {t('checkCue')}
        </div>
      )}
    </div>
  );
}
