import { formatMove } from '@xq/notation/moves';
import { opposite, type Side } from '@xq/rules';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { common } from '../../base/i18n/common.ts';
import { Button } from '../../base/ui/button.tsx';
import { notation } from '../../game/look.ts';
import { exactEndings } from '../../game/tables/exact-endings.ts';
import type { ExactMove } from '../../game/tables/ruled-answers.ts';
import { t } from './exact-messages.ts';
import type { Study } from './study.ts';
import type { ExactEnding } from './use-exact-ending.ts';
import './exact.css';

const POSITIONS_A_SECOND = 700_000;

function winnerOf({ result }: ExactMove, mover: Side): Side | undefined {
  return { win: mover, loss: opposite(mover), draw: undefined }[result];
}

function answerText(answer: ExactMove, mover: Side): string {
  const winner = winnerOf(answer, mover);
  if (!winner) return t('draw');
  const side = common(winner);
  if (answer.isRuled) return t('ruled', { side });
  if (answer.plies === undefined) return t('repetition', { side });
  const mate = t('mate', { side, count: Math.ceil(answer.plies / 2) });
  return answer.tooLong ? t('tooLong', { mate }) : mate;
}

function Offer({ plan, isWaiting }: ExactEnding): VNode {
  const share = exactEndings.progress.value;
  if (isWaiting && share !== undefined) {
    // The button is not where the offer's was, so that a double tap does not cancel.
    return (
      <div class="exact-offer">
        <small aria-hidden>{t('solving')}</small>
        <progress aria-label={t('solving')} value={share} />
        <Button onClick={() => exactEndings.cancel()}>{common('cancel')}</Button>
      </div>
    );
  }
  if (isWaiting) return <div class="exact-offer" />;
  return (
    <div class="exact-offer">
      <Button onClick={() => exactEndings.choose(plan.material)}>{t('solve')}</Button>
      <small>{t('duration', { seconds: Math.ceil(plan.positions / POSITIONS_A_SECOND) })}</small>
    </div>
  );
}

interface Props {
  study: Study;
  ending: ExactEnding;
  /** Shows only so many of the best moves. */
  count?: number;
}

/** Each move's exact result, or the offer to find them. */
export function ExactMoves({ study, ending, count }: Props): VNode {
  const game = study.game.value;
  if (!ending.answers) return <Offer {...ending} />;
  return (
    <div class="exact-moves">
      {ending.answers.moves.slice(0, count).map((answer, rank) => (
        <button
          key={answer.move}
          type="button"
          data-result={answer.result}
          onClick={() => study.play(answer.move)}
        >
          <b>{formatMove(game.fen(), answer.move, notation.value)}</b>
          <span>{answerText(answer, game.turn())}</span>
          {rank === 0 && <small>{t('exact')}</small>}
        </button>
      ))}
    </div>
  );
}

export function KeptTables(): VNode | null {
  useEffect(() => void exactEndings.listKept(), []);
  const count = exactEndings.keptCount.value;
  if (count === 0) return null;
  return (
    <div class="kept-tables">
      <small>{t('kept', { count })}</small>
      <Button onClick={() => exactEndings.deleteAll()}>{t('delete')}</Button>
    </div>
  );
}
