import { type Arrow, toggleArrow } from '@xq/board';
import type { SearchResult } from '@xq/engine/client';
import { chancesOf } from '@xq/engine/review';
import { type Game, opposite, type Side } from '@xq/rules';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { common } from '../../base/i18n/common.ts';
import { link } from '../../base/router.ts';
import { ActionButton, IconButton } from '../../base/ui/button.tsx';
import { useKeys } from '../../base/ui/use-keys.ts';
import { BoardView } from '../../game/board-view.tsx';
import { endSentences, endTitle } from '../../game/end-wording.ts';
import { engine } from '../../game/engine/engine.ts';
import { reportMove, reportRefusal } from '../../game/feedback.ts';
import { GameLayout } from '../../game/game-layout.tsx';
import { titleOf } from '../../game/library/game-list.tsx';
import { MoveInput } from '../../game/move-input.tsx';
import { arrowOf, boardState } from '../../game/position.ts';
import { Steps } from '../../game/steps.tsx';
import { BookPanel } from './book-panel.tsx';
import { joinComment, splitComment } from './drawn-arrows.ts';
import { EngineLines, EnginePanel, type EngineWish, EvaluationBar } from './engine-panel.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { isImporting } from './import-dialog.tsx';
import { t } from './messages.ts';
import { NotesPanel } from './notes-panel.tsx';
import { ReviewPanel } from './review-panel.tsx';
import { Reviewer } from './reviewer.ts';
import type { Study } from './study.ts';
import { continuations, deleteFrom, promote } from './tree.ts';
import { TreeView } from './tree-view.tsx';
import { useLines } from './use-lines.ts';
import './analysis.css';

const TABS = ['moves', 'engine', 'review', 'book', 'notes'] as const;

function redChancesOf(game: Game, result: SearchResult | undefined): number | undefined {
  const winner = game.outcome()?.winner;
  if (winner !== undefined) return winner === null ? 0.5 : Number(winner === 'red');
  const chances = result?.lines[0] && chancesOf(result.lines[0].score);
  return chances === undefined || game.turn() === 'red' ? chances : 1 - chances;
}

function headingOf(study: Study): string {
  const game = study.game.value;
  const outcome = game.outcome();
  if (outcome) return [endTitle(outcome), ...endSentences(game, outcome)].join(' · ');
  return Object.keys(study.record.value.tags).length > 0
    ? titleOf(study.record.value)
    : common('analysis');
}

function TreeTools({ study }: { study: Study }): VNode {
  const path = study.path.value;
  const canGoOn = continuations(study.record.value, path).length > 0;
  useKeys({
    ArrowUp: () => study.sidestep(-1),
    ArrowDown: () => study.sidestep(1),
    u: () => study.undo(),
  });
  return (
    <div class="tree-tools">
      <IconButton
        icon="up"
        label={t('promote')}
        disabled={!path.some((choice) => choice > 0)}
        onClick={() => study.edit(promote)}
      />
      <IconButton
        icon="trash"
        label={t('deleteFrom')}
        disabled={path.length === 0}
        onClick={() => study.edit(deleteFrom)}
      />
      <Steps canGoBack={path.length > 0} canGoOn={canGoOn} onStep={(plies) => study.step(plies)} />
    </div>
  );
}

export function StudyView({ study, side = 'red' }: { study: Study; side?: Side }): VNode {
  const reviewer = useMemo(() => new Reviewer(study, engine), [study]);
  const [tab, setTab] = useState<(typeof TABS)[number]>('moves');
  const [wish, setWish] = useState<EngineWish>({ isOn: true, lines: 1 });
  const [isFlipped, setFlipped] = useState(false);
  const [isDrawing, setDrawing] = useState(false);
  const [isExporting, setExporting] = useState(false);
  useEffect(() => () => reviewer.stop(), [reviewer]);
  useKeys({ f: () => setFlipped(!isFlipped) });

  const game = study.game.value;
  const path = study.path.value;
  const retry = reviewer.retry.value;
  const isGuessing = retry !== undefined && !retry.isRight;
  const isLive = wish.isOn && !reviewer.isRunning.value && !retry;
  const result = useLines(game, isLive ? wish.lines : 0);
  const hasWandered =
    isGuessing && (path.length !== retry.ply || path.some(Boolean) || tab !== 'review');
  useEffect(() => void (hasWandered && reviewer.stop()), [hasWandered]);

  const bottom = isFlipped ? opposite(side) : side;
  const { text, arrows: drawn } = splitComment(study.annotated.comment);
  const suggested = (result?.lines ?? []).map(({ pv }, rank) =>
    arrowOf(pv[0], { color: 'blue', weight: 0.8 - 0.3 * rank }),
  );
  const draw = (arrow: Arrow): void =>
    study.setComment(joinComment(text, toggleArrow(drawn, arrow)));
  const play = async (move: string): Promise<void> => {
    if (isGuessing) await reviewer.attempt(move);
    else study.play(move);
    if (study.game.peek() !== game) reportMove(study.game.peek());
  };

  const panel = (
    <section class="study card">
      <div class="tabs" role="tablist">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            onClick={() => setTab(name)}
          >
            {t(name)}
          </button>
        ))}
      </div>
      {tab === 'moves' && isLive && <EngineLines study={study} result={result} count={1} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="study-panel" role="tabpanel" aria-label={t(tab)} tabIndex={0}>
        {tab === 'moves' && <TreeView study={study} />}
        {tab === 'engine' && (
          <EnginePanel study={study} result={result} wish={wish} onChange={setWish} />
        )}
        {tab === 'review' && <ReviewPanel study={study} reviewer={reviewer} />}
        {tab === 'book' && <BookPanel study={study} />}
        {tab === 'notes' && <NotesPanel study={study} />}
      </div>
      <TreeTools study={study} />
      <MoveInput game={game} enabled onMove={play} />
    </section>
  );

  return (
    <>
      <GameLayout
        class="study-room"
        title={common('analysis')}
        top={
          <>
            <p class="study-title">{headingOf(study)}</p>
            <EvaluationBar redChances={redChancesOf(game, result)} />
          </>
        }
        board={
          <BoardView
            {...boardState(game)}
            orientation={bottom}
            movable="both"
            arrows={isGuessing ? [] : [...suggested, ...drawn]}
            drawing={isDrawing}
            onDraw={draw}
            onMove={play}
            onRefuse={(move) => reportRefusal(game, move)}
          />
        }
        panel={panel}
        actions={
          <>
            <ActionButton
              icon="open"
              label={t('open')}
              onClick={() => (isImporting.value = true)}
            />
            <ActionButton
              icon="edit"
              label={t('edit')}
              href={link('editor', { fen: game.fen() })}
            />
            <ActionButton
              icon="undo"
              label={t('undo')}
              disabled={study.earlier.value.length === 0}
              onClick={() => study.undo()}
            />
            <ActionButton
              icon="M5 19 18 6M9 6h9v9"
              label={t('drawArrows')}
              pressed={isDrawing}
              onClick={() => setDrawing(!isDrawing)}
            />
            <ActionButton
              icon="flip"
              label={common('flip')}
              onClick={() => setFlipped(!isFlipped)}
            />
            <ActionButton icon="share" label={t('export')} onClick={() => setExporting(true)} />
          </>
        }
      />
      {isExporting && (
        <ExportDialog study={study} bottom={bottom} onClose={() => setExporting(false)} />
      )}
    </>
  );
}
