import type { Review } from '@xq/engine/review';
import { mainLine } from '@xq/notation';
import { formatMoves } from '@xq/notation/moves';
import { parseFen } from '@xq/rules';
import type { VNode } from 'preact';
import { common } from '../../base/i18n/common.ts';
import { Button } from '../../base/ui/button.tsx';
import { toast } from '../../base/ui/toast.tsx';
import { notation } from '../../game/look.ts';
import { t } from './messages.ts';
import { moveNumberAt } from './move-number.ts';
import { ReviewGraph } from './review-graph.tsx';
import type { Retry, Reviewer } from './reviewer.ts';
import type { Study } from './study.ts';

const VERDICTS = ['inaccuracy', 'mistake', 'blunder'] as const;
const SIDES = ['red', 'black'] as const;
const BETTER_PLIES = 4;

interface Props {
  study: Study;
  reviewer: Reviewer;
}

/** The text of a line that leaves the main line at a ply. */
function lineText(study: Study, ply: number, line: readonly string[]): string {
  const record = study.record.value;
  return formatMoves(record.fen, [...mainLine(record).slice(0, ply), ...line], notation.value)
    .slice(ply)
    .join(' ');
}

function RetryView({
  study,
  reviewer,
  review,
  retry,
}: Props & { review: Review; retry: Retry }): VNode {
  const { ply, tried, isRight } = retry;
  const { move, side } = review.moves[ply];
  const next = review.moves.findIndex(
    (other, at) => at > ply && other.verdict && other.side === side,
  );
  const answer = review.positions[ply].best?.pv[0] ?? move;
  return (
    <div class="stack padded">
      <p role="status">
        {tried
          ? t(isRight ? 'right' : 'wrong', { move: lineText(study, ply, [tried]) })
          : t('findBetter', { move: lineText(study, ply, [move]) })}
      </p>
      <div class="row">
        {!isRight && <Button onClick={() => reviewer.attempt(answer)}>{t('showAnswer')}</Button>}
        {next >= 0 && <Button onClick={() => reviewer.startRetry(next)}>{t('nextMistake')}</Button>}
        <Button onClick={() => reviewer.stop()}>{common('close')}</Button>
      </div>
    </div>
  );
}

function Summary({ review }: { review: Review }): VNode {
  return (
    <table class="review-summary">
      <tbody>
        <tr>
          <td />
          <th>{t('accuracy')}</th>
          {VERDICTS.map((verdict) => (
            <th key={verdict}>{t(verdict)}</th>
          ))}
        </tr>
        {SIDES.map((side) => (
          <tr key={side}>
            <th>{common(side)}</th>
            <td>
              {review.accuracy[side] === undefined ? '–' : `${Math.round(review.accuracy[side])}%`}
            </td>
            {VERDICTS.map((verdict) => (
              <td key={verdict}>
                {
                  review.moves.filter((move) => move.side === side && move.verdict === verdict)
                    .length
                }
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Mistakes({ study, reviewer, review }: Props & { review: Review }): VNode {
  const start = parseFen(study.record.value.fen);
  return (
    <ul class="rows">
      {review.moves.map(({ move, side, verdict }, ply) => {
        const better = review.positions[ply].best?.pv.slice(0, BETTER_PLIES);
        if (!verdict || !better) return null;
        return (
          <li key={ply} data-verdict={verdict}>
            <button type="button" class="row-main" onClick={() => study.goToPly(ply + 1)}>
              <b>{`${moveNumberAt(start, ply)} ${common(side)} ${lineText(study, ply, [move])} · ${t(verdict)}`}</b>
              <small>{t('better', { line: lineText(study, ply, better) })}</small>
            </button>
            <Button disabled={reviewer.isRunning.value} onClick={() => reviewer.startRetry(ply)}>
              {t('retry')}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

export function ReviewPanel(props: Props): VNode {
  const { study, reviewer } = props;
  const review = reviewer.review.value;
  const retry = reviewer.retry.value;
  const plies = study.record.value.moves.length;
  const path = study.cursor.value.path;
  const fork = path.findIndex((choice) => choice > 0);
  const done = review?.moves.length ?? 0;
  if (review && retry) return <RetryView {...props} review={review} retry={retry} />;
  return (
    <div class="stack padded">
      {reviewer.isRunning.value ? (
        <div class="row">
          <progress aria-label={t('progress')} max={plies} value={done} />
          <Button onClick={() => reviewer.stop()}>{common('cancel')}</Button>
        </div>
      ) : (
        (done < plies || plies === 0) && (
          <Button
            variant="primary"
            disabled={plies === 0}
            onClick={() => reviewer.run().catch((error) => toast(String(error)))}
          >
            {t(done > 0 ? 'continueReview' : 'startReview')}
          </Button>
        )
      )}
      {review && plies > 0 && (
        <>
          <ReviewGraph
            review={review}
            plies={plies}
            ply={fork < 0 ? path.length : fork}
            onSelect={(ply) => study.goToPly(ply)}
          />
          <Summary review={review} />
          <Mistakes {...props} review={review} />
        </>
      )}
    </div>
  );
}
