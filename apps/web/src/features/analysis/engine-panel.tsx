import type { SearchResult } from '@xq/engine/client';
import { formatScore } from '@xq/engine/review';
import { formatMoves } from '@xq/notation/moves';
import type { VNode } from 'preact';
import { Choice, Switch } from '../../base/ui/fields.tsx';
import { notation } from '../../game/look.ts';
import { t } from './messages.ts';
import type { Study } from './study.ts';

const SHOWN_PLIES = 10;

export interface EngineWish {
  isOn: boolean;
  lines: number;
}

interface EnginePanelProps {
  study: Study;
  result: SearchResult | undefined;
  wish: EngineWish;
  onChange(wish: EngineWish): void;
}

export function EngineLines({
  study,
  result,
  count,
}: Pick<EnginePanelProps, 'study' | 'result'> & { count: number }): VNode {
  const game = study.game.value;
  // The rows stay while the engine starts on a new position, so that nothing under them jumps.
  const rows = Array.from({ length: count }, (_, index) => result?.lines[index]);
  return (
    <div class="engine-lines">
      {rows.map((line, index) =>
        line ? (
          <button key={index} type="button" onClick={() => study.play(line.pv[0])}>
            <b>{formatScore(line.score, game.turn())}</b>
            <span>
              {formatMoves(game.fen(), line.pv.slice(0, SHOWN_PLIES), notation.value).join(' ')}
            </span>
            {index === 0 && <small>{t('depth', { depth: result?.depth ?? 0 })}</small>}
          </button>
        ) : (
          <div key={index} />
        ),
      )}
    </div>
  );
}

export function EnginePanel({ study, result, wish, onChange }: EnginePanelProps): VNode {
  const options = [1, 2, 3].map((value) => ({ value, label: String(value) }));
  return (
    <>
      {wish.isOn && <EngineLines study={study} result={result} count={wish.lines} />}
      <div class="stack padded">
        <Switch
          label={t('liveEngine')}
          checked={wish.isOn}
          onChange={(isOn) => onChange({ ...wish, isOn })}
        />
        <Choice
          label={t('lines')}
          options={options}
          value={wish.lines}
          onChange={(lines) => onChange({ isOn: true, lines })}
        />
      </div>
    </>
  );
}

export function EvaluationBar({ redChances }: { redChances: number | undefined }): VNode {
  const percent = Math.round(100 * (redChances ?? 0.5));
  return (
    <div
      class="evaluation-bar"
      role="img"
      aria-label={t('evaluation', { percent })}
      data-idle={redChances === undefined || undefined}
    >
      <i style={{ width: `${percent}%` }} />
    </div>
  );
}
