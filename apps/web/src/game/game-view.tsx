import { type Game, opposite, type Side } from '@xq/rules';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { toast } from '../base/ui/toast.tsx';
import { BoardView, type BoardViewProps } from './board-view.tsx';
import { ruling } from './end-messages.ts';
import { warningText } from './end-wording.ts';
import { reportRefusal } from './feedback.ts';
import { GameLayout, type GameLayoutProps } from './game-layout.tsx';
import { t } from './messages.ts';
import { MoveInput } from './move-input.tsx';
import { MoveList } from './move-list.tsx';
import { boardState, gameAt } from './position.ts';
import { showExplanation } from './repetition/explanation.tsx';
import { RepetitionNotice } from './repetition/repetition-notice.tsx';
import { useBrowsing } from './use-browsing.ts';
import { useOpening } from './use-opening.ts';

interface GameViewProps extends Omit<GameLayoutProps, 'top' | 'board' | 'bottom' | 'panel'> {
  game: Game;
  /** Whether it has ended, also by resignation or on time. */
  isOver: boolean;
  /** The side at the bottom. */
  orientation: Side;
  /** A side's `PlayerBar`, for the position that is being looked at. */
  playerBar(side: Side, shown: Game): ComponentChildren;
  /** A line over the far player. */
  heading?: ComponentChildren;
  /** Shown in place of the moves until there are some. */
  placeholder: string;
  /** Shares the panel with the moves, or takes their place where it is small. */
  belowMoves?: VNode | false;
  /** How the user takes part. Absent for a spectator. */
  input?: Pick<BoardViewProps, 'movable' | 'arrows' | 'premove' | 'onPremove'> & {
    canMove: boolean;
    onMove(move: string): unknown;
  };
}

/** A game that is being played, here or online: the board, the players, and the moves so far. */
export function GameView({
  game,
  isOver,
  orientation,
  playerBar,
  heading,
  placeholder,
  belowMoves,
  input,
  ...layout
}: GameViewProps): VNode {
  const moves = game.history();
  const [ply, browse] = useBrowsing(moves);
  const opening = useOpening(game.startFen, moves);
  const shown = gameAt(game, ply);
  const isLatest = shown === game;
  const warning = isOver ? undefined : warningText(game);
  const { canMove = false, ...boardInput } = input ?? {};

  const dismissNote = useRef<() => void>(null);
  useLayoutEffect(() => () => dismissNote.current?.(), [isLatest]);
  const explainStillBoard = (): void => {
    if (isLatest || !input) return;
    const action = { label: t('toLatest'), run: () => browse(moves.length) };
    dismissNote.current = toast(t('steppedBack'), { action });
  };

  return (
    <GameLayout
      {...layout}
      top={
        <>
          {heading}
          {playerBar(opposite(orientation), shown)}
        </>
      }
      bottom={playerBar(orientation, shown)}
      board={
        <BoardView
          {...boardState(shown)}
          orientation={orientation}
          movable="none"
          {...(isLatest && boardInput)}
          onRefuse={(move) => reportRefusal(game, move)}
          onTouch={explainStillBoard}
        />
      }
      panel={
        <div class="noticed-panel">
          {warning && (
            <RepetitionNotice
              text={warning}
              label={ruling('why')}
              onExplain={() => showExplanation(game, { orientation })}
            />
          )}
          <div class="shared-panel">
            <div class="panel-moves">
              <MoveList
                fen={game.startFen}
                moves={moves}
                ply={ply}
                onSelect={browse}
                caption={opening}
                placeholder={placeholder}
              >
                {input && <MoveInput game={game} enabled={canMove} onMove={input.onMove} />}
              </MoveList>
            </div>
            {belowMoves}
          </div>
        </div>
      }
    />
  );
}
