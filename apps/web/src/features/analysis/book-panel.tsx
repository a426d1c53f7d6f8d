import type { BookMove } from '@xq/book';
import { formatMove } from '@xq/notation/moves';
import type { Game } from '@xq/rules';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { common } from '../../base/i18n/common.ts';
import { Button } from '../../base/ui/button.tsx';
import { FileButton } from '../../base/ui/file-button.tsx';
import { toast } from '../../base/ui/toast.tsx';
import { askBook } from '../../game/engine/book.ts';
import { notation } from '../../game/look.ts';
import { useOpening } from '../../game/use-opening.ts';
import { loadBookFile, loadedBook, returnToMastersBook } from './loaded-book.ts';
import { t } from './messages.ts';
import type { Study } from './study.ts';

/** A narrower part of a bar has no room for its number. */
const LABELLED_PERCENT = 14;

function Results({ entry, game }: { entry: BookMove; game: Game }): VNode {
  const { wins, draws = 0, losses = 0, weight } = entry;
  if (wins === undefined) return <small>{t('weight', { weight })}</small>;
  const [red, black] = game.turn() === 'red' ? [wins, losses] : [losses, wins];
  const count = wins + draws + losses;
  return (
    <>
      <small>{t('games', { count })}</small>
      <span class="results-bar" role="img" aria-label={t('results', { red, draws, black })}>
        {[red, draws, black].map((part, index) => {
          const percent = Math.round((100 * part) / count);
          return (
            <i key={index} style={{ flexGrow: part }}>
              {percent >= LABELLED_PERCENT && `${percent}%`}
            </i>
          );
        })}
      </span>
    </>
  );
}

export function BookPanel({ study }: { study: Study }): VNode {
  const game = study.game.value;
  const book = loadedBook.value;
  const opening = useOpening(game.startFen, game.history());
  const [found, setFound] = useState<{ game: Game; moves: BookMove[] }>();
  useEffect(() => {
    if (!book) return;
    askBook('moves', game.fen()).then(
      (moves) => setFound({ game, moves }),
      (error) => toast(String(error)),
    );
  }, [game, book]);
  const moves = found?.game === game ? found.moves : undefined;
  return (
    <div class="book">
      {(opening || book?.name) && (
        <p class="soft">{[opening, book?.name].filter(Boolean).join(' · ')}</p>
      )}
      {!book && <p class="soft">{common('loading')}</p>}
      {moves?.length === 0 && <p class="soft">{t('outOfBook')}</p>}
      {moves?.map((entry) => (
        <button
          key={entry.move}
          type="button"
          class="book-move"
          onClick={() => study.play(entry.move)}
        >
          <b>{formatMove(game.fen(), entry.move, notation.value)}</b>
          <Results entry={entry} game={game} />
        </button>
      ))}
      <div class="row padded">
        <FileButton label={t('loadBook')} onPick={loadBookFile} />
        {book?.name && <Button onClick={returnToMastersBook}>{t('mastersBook')}</Button>}
      </div>
    </div>
  );
}
