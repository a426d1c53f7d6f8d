import { formatMove } from '@xq/notation/moves';
import { Game, opposite, type Side, validateFen } from '@xq/rules';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { pageVisible } from '../../base/activity.ts';
import { common } from '../../base/i18n/common.ts';
import { link, navigate, route } from '../../base/router.ts';
import { Button } from '../../base/ui/button.tsx';
import { announce } from '../../base/ui/toast.tsx';
import { BoardView } from '../../game/board-view.tsx';
import { Clock } from '../../game/clock.tsx';
import { confirmMove, reportRefusal } from '../../game/feedback.ts';
import { GameLayout } from '../../game/game-layout.tsx';
import { notation } from '../../game/look.ts';
import { t as words } from '../../game/messages.ts';
import { MoveInput } from '../../game/move-input.tsx';
import { MoveList } from '../../game/move-list.tsx';
import { PlayerBar, Status } from '../../game/player-bar.tsx';
import { arrowOf, boardState, capturedBy, gameAt } from '../../game/position.ts';
import { ResultCard } from '../../game/result-card.tsx';
import { useBrowsing } from '../../game/use-browsing.ts';
import { useOpening } from '../../game/use-opening.ts';
import { flipped, session, shelve, startGame, viewerOf } from './current-game.ts';
import { t } from './messages.ts';
import { playerOf } from './names.ts';
import { NewGame } from './new-game.tsx';
import { PlayActions } from './play-actions.tsx';

async function play(move: string): Promise<void> {
  const { match } = session.snapshot.peek();
  const fen = match.game.fen();
  if ((await confirmMove(match.game, move)) && match.game.fen() === fen) session.play(move);
}

function statusOf(side: Side): VNode | undefined {
  const { match, end, thinking } = session.snapshot.value;
  if (end || match.game.turn() !== side) return undefined;
  if (thinking || session.hint.value === null) return <Status tone="busy">{t('thinking')}</Status>;
  if (match.game.inCheck()) return <Status tone="alarm">{words('check')}</Status>;
  return <Status>{words(viewerOf(match) === side ? 'yourTurn' : 'toMove')}</Status>;
}

function Player({ side, shown }: { side: Side; shown: Game }): VNode {
  const { match, end, runningSince } = session.snapshot.value;
  const { name, level } = playerOf(match, side);
  const active = !end && match.game.turn() === side;
  const remainingMs = match.remainingMs(side);
  const clock = remainingMs !== undefined && (
    <Clock
      remainingMs={remainingMs}
      runningSince={active ? runningSince : undefined}
      audible={!match.isComputer(side)}
    />
  );
  const captured = capturedBy(shown, side);
  return (
    <PlayerBar
      {...{ side, name, active, clock, captured }}
      detail={level}
      status={statusOf(side)}
    />
  );
}

/** The computer and the clocks run only while this screen is seen. */
function usePresence(): void {
  const isVisible = pageVisible.value;
  useLayoutEffect(() => {
    const attend = (): void => session.setPresent(isVisible);
    const depart = (): void => session.setPresent(false);
    attend();
    // After another tab has taken the game over, the next touch here takes it back.
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown', 'pageshow'])
      addEventListener(type, attend, listening);
    addEventListener('pagehide', depart, listening);
    return () => {
      listening.abort();
      depart();
    };
  }, [isVisible]);
}

/** A position that the editor has sent, if it can be played from. */
function proposedFen(): string | undefined {
  const fen = route.value.query.get('fen');
  return fen && validateFen(fen).ok ? new Game(fen).startFen : undefined;
}

export function PlayScreen(): VNode {
  const { match, moves, end } = session.snapshot.value;
  const { game, setup } = match;
  const [ply, browse] = useBrowsing(moves);
  const [isChoosing, setChoosing] = useState(false);
  const [isResultClosed, setResultClosed] = useState(false);
  const opening = useOpening(game.startFen, moves);
  const hint = session.hint.value;
  const fen = proposedFen();
  usePresence();
  useLayoutEffect(() => setResultClosed(false), [match, end === undefined]);
  useEffect(() => {
    if (hint) announce(t('hintIs', { move: formatMove(game.fen(), hint, notation.value) }));
  }, [hint]);

  const shown = gameAt(game, ply);
  const canMove = shown === game && session.canMove();
  const bottom = flipped.value ? opposite(setup.side) : setup.side;
  const closeDialog = (): void => {
    setChoosing(false);
    if (fen) navigate(link(''), { replace: true });
  };
  const result = end && !isResultClosed && (
    <ResultCard
      game={game}
      end={end}
      viewer={viewerOf(match)}
      onClose={() => setResultClosed(true)}
    >
      <Button icon="analysis" onClick={() => navigate(link('analysis', { game: shelve(match) }))}>
        {common('analyse')}
      </Button>
      <Button variant="primary" icon="again" onClick={() => startGame(setup)}>
        {common('rematch')}
      </Button>
    </ResultCard>
  );

  return (
    <>
      <GameLayout
        title={common('play')}
        top={<Player side={opposite(bottom)} shown={shown} />}
        bottom={<Player side={bottom} shown={shown} />}
        board={
          <BoardView
            {...boardState(shown)}
            orientation={bottom}
            movable={canMove ? game.turn() : 'none'}
            arrows={hint && canMove ? [arrowOf(hint)] : []}
            onMove={play}
            onRefuse={(move) => reportRefusal(game, move)}
          />
        }
        panel={
          <MoveList
            fen={game.startFen}
            moves={moves}
            ply={ply}
            onSelect={browse}
            caption={opening}
            placeholder={t('welcome')}
          >
            <MoveInput game={game} enabled={session.canMove()} onMove={play} />
          </MoveList>
        }
        actions={
          <PlayActions
            onNewGame={() => setChoosing(true)}
            onResult={() => setResultClosed(false)}
          />
        }
        overlay={result}
      />
      {(isChoosing || fen) && (
        <NewGame
          initial={fen ? { ...setup, fen, mode: 'computer', side: new Game(fen).turn() } : setup}
          onClose={closeDialog}
          onStart={(chosen) => {
            startGame(chosen);
            closeDialog();
          }}
        />
      )}
    </>
  );
}
