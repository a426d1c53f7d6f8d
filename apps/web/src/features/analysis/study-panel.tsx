import type { SearchResult } from '@xq/engine/client';
import type { Game } from '@xq/rules';
import type { VNode } from 'preact';
import { IconButton } from '../../base/ui/button.tsx';
import { isFirstTap } from '../../base/ui/tap-guard.ts';
import { useKeys } from '../../base/ui/use-keys.ts';
import { endSentences, endTitle } from '../../game/end-wording.ts';
import { MoveInput } from '../../game/move-input.tsx';
import { Steps } from '../../game/steps.tsx';
import { BookPanel } from './book-panel.tsx';
import { EngineLines, EnginePanel } from './engine-panel.tsx';
import { changeView, TABS, view } from './last-view.ts';
import { t } from './messages.ts';
import { NotesPanel } from './notes-panel.tsx';
import type { OpenGame } from './open-game.ts';
import { ReviewPanel } from './review-panel.tsx';
import type { Study } from './study.ts';
import { TreeView } from './tree-view.tsx';

function TreeTools({ study }: { study: Study }): VNode {
  const cursor = study.cursor.value;
  const { path } = cursor;
  useKeys({
    ArrowUp: () => study.update((at) => at.sidestep(-1)),
    ArrowDown: () => study.update((at) => at.sidestep(1)),
    u: () => study.undo(),
  });
  return (
    <div class="tree-tools">
      <IconButton
        icon="up"
        label={t('promote')}
        disabled={!path.some((choice) => choice > 0)}
        onClick={(event) => isFirstTap(event) && study.update((at) => at.promote())}
      />
      <IconButton
        icon="trash"
        label={t('deleteFrom')}
        disabled={path.length === 0}
        onClick={(event) => isFirstTap(event) && study.update((at) => at.deleteMove())}
      />
      <Steps
        canGoBack={path.length > 0}
        canGoOn={cursor.continuations().length > 0}
        onStep={(plies) => study.update((at) => at.step(plies))}
      />
    </div>
  );
}

function Ending({ game }: { game: Game }): VNode | null {
  const outcome = game.outcome();
  if (!outcome) return null;
  return (
    <p class="study-ending">{[endTitle(outcome), ...endSentences(game, outcome)].join(' · ')}</p>
  );
}

interface StudyPanelProps {
  game: OpenGame;
  /** Whether the engine is analysing the position. */
  isLive: boolean;
  result: SearchResult | undefined;
  isEnlarged: boolean;
  onEnlarge(isEnlarged: boolean): void;
  onMove(move: string): unknown;
}

export function StudyPanel({
  game: { study, reviewer },
  isLive,
  result,
  isEnlarged,
  ...props
}: StudyPanelProps): VNode {
  const { tab } = view.value;
  const game = study.game.value;
  return (
    <section class="study card">
      <div class="tab-row">
        <div class="tabs" role="tablist">
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              onClick={() => changeView({ tab: name })}
            >
              {t(name)}
            </button>
          ))}
        </div>
        <IconButton
          icon={isEnlarged ? 'M7 6l5 5 5-5M7 13l5 5 5-5' : 'M7 11l5-5 5 5M7 18l5-5 5 5'}
          label={t(isEnlarged ? 'largerBoard' : 'largerPanel')}
          onClick={() => props.onEnlarge(!isEnlarged)}
        />
      </div>
      {(tab === 'moves' || tab === 'engine') && <Ending game={game} />}
      {tab === 'moves' && isLive && !game.isGameOver() && (
        <EngineLines study={study} result={result} count={1} />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div key={tab} class="study-panel" role="tabpanel" aria-label={t(tab)} tabIndex={0}>
        {tab === 'moves' && <TreeView study={study} />}
        {tab === 'engine' && <EnginePanel study={study} result={result} />}
        {tab === 'review' && <ReviewPanel study={study} reviewer={reviewer} />}
        {tab === 'book' && <BookPanel study={study} />}
        {tab === 'notes' && <NotesPanel study={study} />}
      </div>
      <TreeTools study={study} />
      <MoveInput game={game} enabled onMove={props.onMove} />
    </section>
  );
}
