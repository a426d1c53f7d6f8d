import type { SearchResult } from '@xq/engine/client';
import { formatScore } from '@xq/engine/review';
import { formatMoves } from '@xq/notation/moves';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { common } from '../../base/i18n/common.ts';
import { Choice, Switch } from '../../base/ui/fields.tsx';
import { engine } from '../../game/engine/engine.ts';
import { notation } from '../../game/look.ts';
import { KeptTables } from './exact-panel.tsx';
import { changeView, LINE_COUNTS, view } from './last-view.ts';
import { t } from './messages.ts';
import type { Study } from './study.ts';

const SHOWN_PLIES = 10;

interface Props {
  study: Study;
  result: SearchResult | undefined;
}

export function EngineLines({ study, result, count }: Props & { count: number }): VNode {
  const game = study.game.value;
  const state = engine.state.value;
  // The rows stay while the engine starts on a new position, so that nothing under them jumps.
  const rows = Array.from({ length: count }, (_, index) => result?.lines[index]);
  return (
    <div class="engine-lines">
      {rows.map((line, index) =>
        line ? (
          <button key={index} type="button" onClick={() => study.play(line.pv[0])}>
            <b>{formatScore(line.score, game.turn())}</b>
            <span class="engine-moves">
              {formatMoves(game.fen(), line.pv.slice(0, SHOWN_PLIES), notation.value).map(
                (text, ply) => (
                  <span key={ply}>{text} </span>
                ),
              )}
            </span>
            {index === 0 && <small>{t('depth', { depth: result?.depth ?? 0 })}</small>}
          </button>
        ) : (
          <div key={index} class="soft">
            {index === 0 && state === 'loading' && common('loading')}
          </div>
        ),
      )}
    </div>
  );
}

export function EnginePanel({
  study,
  result,
  isSearching,
}: Props & { isSearching: boolean }): VNode {
  const { isEngineOn, lineCount } = view.value;
  const options = LINE_COUNTS.map((value) => ({ value, label: String(value) }));
  return (
    <>
      {isSearching && <EngineLines study={study} result={result} count={lineCount} />}
      <div class="stack padded">
        <Switch
          label={t('liveEngine')}
          checked={isEngineOn}
          onChange={(isOn) => changeView({ isEngineOn: isOn })}
        />
        <Choice
          label={t('lines')}
          options={options}
          value={lineCount}
          onChange={(count) => changeView({ isEngineOn: true, lineCount: count })}
        />
        <KeptTables />
      </div>
    </>
  );
}

/** With no evaluation, the bar fades out where it was. */
export function EvaluationBar({ redChances }: { redChances: number | undefined }): VNode {
  const percent = useRef(50);
  if (redChances !== undefined) percent.current = Math.round(100 * redChances);
  const isIdle = redChances === undefined;
  return (
    <div
      class="evaluation-bar"
      role="img"
      aria-label={isIdle ? t('noEvaluation') : t('evaluation', { percent: percent.current })}
      data-idle={isIdle || undefined}
    >
      <i style={{ '--percent': `${percent.current}%` }} />
    </div>
  );
}
